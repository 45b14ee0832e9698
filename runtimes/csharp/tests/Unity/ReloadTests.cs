#nullable enable
using System;
using System.IO;
using Flipbook.Unity;
using StandIns;
using UnityEditor;
using UnityEngine;

namespace Flipbook.Tests
{
    internal static class ReloadTests
    {
        private static string Retimed => Samples.SmallWith("'ms': 250", "'ms': 2000");

        public static void TakesAChangedExportAndKeepsItsState()
        {
            FlipbookSprite sprite = InMidSwing();
            Game.Write(Game.SmallPath, Retimed);
            Project.Update(1);
            Scene.Tick(1);
            Expect.Equal(
                (sprite.StateName, sprite.Playhead.Time.Seconds, sprite.Machine.Value("speed")),
                ("swing", 1.125, 3)
            );
            Expect.Equal(Game.Shown(sprite)[0].sprite!.texture, Game.AssetAt(Game.SmallPath).GetTexture(1));
            Expect.Items(Scene.Log);
        }

        public static void TakesAnImportThatIsLoadedIntoTheSameObject()
        {
            FlipbookSprite sprite = InMidSwing();
            Game.Import("Assets/other.json", Retimed);
            Scene.CopySerialized(Game.AssetAt("Assets/other.json"), Game.AssetAt(Game.SmallPath));
            Scene.Tick(1);
            Expect.Equal(sprite.StateName, "swing");
            Expect.Equal(Game.Shown(sprite)[0].sprite!.texture, Game.AssetAt("Assets/other.json").GetTexture(1));
        }

        public static void TakesARepaintedImage()
        {
            FlipbookSprite sprite = InMidSwing();
            Texture2D old = Game.Shown(sprite)[0].sprite!.texture;
            File.SetLastWriteTimeUtc("Assets/hero.png", DateTime.UtcNow.AddHours(1));
            Project.Update(1);
            Scene.Tick(0);
            Expect.True(old == null && Game.Shown(sprite)[0].sprite!.texture != null);
        }

        public static void OutlastsADamagedExport()
        {
            FlipbookSprite sprite = InMidSwing();
            Game.Write(Game.SmallPath, Retimed[..200]);
            Project.Update(1);
            Scene.Tick(0.125f);
            Expect.Equal((Scene.Log.Count, Game.Shown(sprite).Count), (1, 0));
            Game.Write(Game.SmallPath, Retimed);
            Project.Update(1);
            Scene.Tick(1);
            Expect.Equal(
                (sprite.StateName, sprite.Playhead.Time.Seconds, Game.Shown(sprite).Count),
                ("swing", 1.25, 1)
            );
        }

        public static void AClipThatTheGameQueuedPlaysOn()
        {
            FlipbookSprite sprite = Game.Play("small");
            sprite.Play("idle");
            sprite.Player.Queue("swing");
            Scene.Tick(0.25f);
            Game.Import(Game.SmallPath, Retimed);
            Expect.Equal((sprite.Playhead.ClipName, sprite.Playhead.Frame), ("swing", 1));
        }

        public static void AClipThatIsGoneGivesWayToTheMachine()
        {
            FlipbookSprite sprite = Game.Play("small");
            sprite.Play("swing");
            Game.Import(Game.SmallPath, Samples.SmallWith("'swing'", "'slash'"));
            Expect.Equal(sprite.StateName, "idle");
        }

        public static void OutsidePlayModeUnityAloneDecidesWhenToImport()
        {
            FlipbookAsset before = InMidSwing().Asset!;
            EditorApplication.isPlaying = false;
            Game.Write(Game.SmallPath, Retimed);
            Project.Update(1);
            Expect.True(before != null);
        }

        private static FlipbookSprite InMidSwing()
        {
            FlipbookSprite sprite = Game.Play("small");
            Expect.True(sprite.Set("speed", 3) && sprite.SetSkin("gold") && sprite.Fire("attack"));
            Scene.Tick(0.125f);
            return sprite;
        }
    }
}
