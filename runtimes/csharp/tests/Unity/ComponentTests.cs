#nullable enable
using System.Collections.Generic;
using Flipbook.Unity;
using StandIns;
using UnityEngine;

namespace Flipbook.Tests
{
    internal static class ComponentTests
    {
        public static void RunsTheMachineAndPassesItsEventsOn()
        {
            FlipbookSprite sprite = Game.Play("small");
            List<string> heard = Game.Listen(sprite);
            Scene.Tick(0.125f);
            sprite.Fire("attack");
            Scene.Tick(0.375f);
            Expect.Items(
                heard,
                "enter idle",
                "hum",
                "looped idle",
                "end hum",
                "exit idle",
                "enter swing",
                "trail",
                "end trail",
                "strike",
                "finished swing",
                "exit swing",
                "enter idle",
                "hum"
            );
        }

        public static void EachSpanEndsOnceAsClipsAndMachineTakeTurns()
        {
            FlipbookSprite sprite = Game.Play("small");
            List<string> heard = Game.Listen(sprite);
            Scene.Tick(0);
            sprite.Play("swing");
            Scene.Tick(0);
            Expect.Equal((sprite.MachineRuns, sprite.StateName, sprite.Playhead.ClipName), (false, "", "swing"));
            sprite.RunMachine();
            Scene.Tick(0);
            Expect.Items(heard, "enter idle", "hum", "end hum", "trail", "end trail", "exit idle", "enter idle", "hum");
        }

        public static void AHandlerMayStopTheMachine()
        {
            FlipbookSprite sprite = Game.Play("small");
            List<string> heard = Game.Listen(sprite);
            sprite.Looped += _ => sprite.Play("swing");
            Scene.Tick(0.25f);
            Scene.Tick(0);
            Expect.Items(heard, "enter idle", "hum", "looped idle", "end hum", "trail");
        }

        public static void WithoutAMachineItPlaysTheFirstClip()
        {
            Game.Open();
            Game.Import(Game.SmallPath, Samples.SmallWith("'machine'", "'unused'"));
            FlipbookSprite sprite = Game.Add("small");
            Expect.Equal((sprite.Playhead.ClipName, sprite.RunMachine()), ("idle", false));
        }

        public static void GivesBoxesPointsAndMovesInWorldSpace()
        {
            FlipbookSprite sprite = Game.Play("small");
            (sprite.transform.position, sprite.transform.localScale) = (new Vector3(1, 2, 0), new Vector3(2, 2, 1));
            Vector3 moved = default;
            sprite.Moved += move => moved += move;
            sprite.ApplyRootMotion = true;
            sprite.Face(Vector2.left);
            sprite.Fire("attack");
            Scene.Tick(0.125f);
            ExpectAt(moved, -0.1, 0.04);
            ExpectAt(sprite.transform.position, 0.9, 2.04);
            ExpectAt(sprite.Point("hand")!.Value, 0.9 - 0.11, 2.04 + 0.16);
            Rect hit = sprite.Box("hit")!.Value;
            ExpectAt(new Vector3(hit.x, hit.y, 0), 0.9 - 0.19, 2.04 + 0.12);
            ExpectAt(new Vector3(hit.width, hit.height, 0), 0.12, 0.16);
            Expect.Equal(
                (sprite.Number("strike"), sprite.Text("sound"), sprite.Box("hurt") == null),
                (12, "clang", true)
            );
        }

        public static void UpIsUp()
        {
            FlipbookSprite knight = Game.Play("knight");
            knight.Face(Vector2.up);
            Expect.Equal(knight.Playhead.ClipName, "stand_up");
        }

        public static void FollowsItsClockAndSpeed()
        {
            FlipbookSprite sprite = Game.Play("small");
            (Time.timeScale, sprite.Speed) = (0.5f, 0.25f);
            Scene.Tick(1);
            sprite.Clock = FlipbookClock.UnscaledTime;
            Scene.Tick(1);
            sprite.Clock = FlipbookClock.Manual;
            Scene.Tick(1);
            sprite.Advance(4);
            Expect.Near(sprite.Machine.TimeInState.Seconds, 0.125 + 0.25 + 1);
        }

        public static void TakesWhatIsChangedInTheInspector()
        {
            FlipbookSprite sprite = Game.Play("small");
            Scene.Edit(sprite, "clip", "swing");
            Scene.Tick(0.125f);
            Scene.Edit(sprite, "skin", "gold");
            Scene.Edit(sprite, "flipX", true);
            Expect.Equal((sprite.Playhead.ClipName, sprite.Playhead.Frame), ("swing", 1));
            Expect.Equal((sprite.Pose.Image, sprite.Pose.FlipX), (1, true));
            Scene.Edit(sprite, "clip", "");
            Expect.Equal(sprite.StateName, "idle");
            Scene.Edit(sprite, "asset", null);
            Scene.Tick(0);
            Expect.Items(Game.Shown(sprite));
        }

        public static void WarnsOnceOfAnUnknownName()
        {
            FlipbookSprite knight = Game.Play("knight");
            for (int time = 0; time < 2; time++)
                Expect.False(
                    knight.Play("fly") | knight.Fire("speed") | knight.Wear("hat", "cap") | knight.Hold("toe", "torch")
                );
            Expect.False(new GameObject("empty").AddComponent<FlipbookSprite>().Set("speed", 1));
            Expect.Items(
                Scene.Log,
                "warning: Flipbook: knight has no clip named \"fly\"",
                "warning: Flipbook: knight has no trigger named \"speed\"",
                "warning: Flipbook: knight has no part named \"cap\"",
                "warning: Flipbook: knight has no free point named \"toe\"",
                "warning: Flipbook: no asset is set, so there is no parameter \"speed\""
            );
        }

        public static void RestoresWhatItSaved()
        {
            FlipbookSprite sprite = Game.Play("small"), other = Game.Add("small");
            sprite.Fire("attack");
            sprite.Hold("hand", "idle");
            sprite.SetSkin("gold");
            sprite.FlipX = true;
            Scene.Tick(0.125f);
            other.Play("idle");
            Expect.True(other.Restore(sprite.Save()).Succeeded);
            Expect.Equal((other.StateName, other.FlipX, other.Pose.Image), ("swing", true, 1));
            Expect.Items(other.Save().Playback, sprite.Save().Playback);
            Expect.Items(other.Save().Outfit, sprite.Save().Outfit);
            sprite.Play("idle");
            Expect.True(other.Restore(sprite.Save()).Succeeded);
            Expect.Equal((other.MachineRuns, other.Playhead.ClipName), (false, "idle"));
        }

        public static void ARefusedSaveChangesNothing()
        {
            FlipbookSprite knight = Game.Play("knight");
            byte[] startingOutfit = knight.Save().Outfit;
            knight.Wear("hat", "wizard");
            var mixed = new FlipbookSave(Game.Add("small").Save().Playback, startingOutfit);
            Expect.Equal(knight.Restore(mixed).Problem, RestoreProblem.MissingState);
            Expect.Equal((knight.Outfit.Worn("hat"), knight.StateName), ("wizard", "stand"));
        }

        private static void ExpectAt(Vector3 actual, double x, double y)
        {
            Expect.Near(actual.x, x);
            Expect.Near(actual.y, y);
        }
    }
}
