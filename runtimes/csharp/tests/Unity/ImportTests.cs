#nullable enable
using System.IO;
using System.Linq;
using Flipbook.Unity;
using Flipbook.Unity.Editor;
using StandIns;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Flipbook.Tests
{
    internal static class ImportTests
    {
        public static void TakesOnlyExports()
        {
            Game.Open();
            Game.Import(
                "Assets/Later/Héros.JSON",
                "\uFEFF" + Samples.Small.Replace("\"file\": \"", "\"file\": \"./../")
            );
            Game.Import(
                "Assets/sorted.json",
                Samples.SmallWith("'format': 'flipbook', 'version': 1", "'version': 1, 'format': 'flipbook'")
            );
            Game.Import("Assets/level.json", Samples.Json("{'hero': {'format': 'flipbook'}}"));
            Game.Import("Assets/broken.json", "{");
            Game.Import("Assets/StreamingAssets/small.json", Samples.Small);
            Game.Import("Assets/small.txt", Samples.Small);
            Expect.Items(
                AssetDatabase
                    .GetAllAssetPaths()
                    .Where(path => AssetDatabase.GetImporterOverride(path) != null)
                    .Select(path => Game.AssetAt(path).name)
                    .OrderBy(name => name, System.StringComparer.Ordinal),
                "Héros",
                "hero",
                "knight",
                "small",
                "sorted"
            );
            Expect.Items(Scene.Log);
            var offer = typeof(FlipbookImporter)
                .GetCustomAttributes(false)
                .OfType<ScriptedImporterAttribute>()
                .Single();
            Expect.Items(offer.fileExtensions);
        }

        public static void TexturesAreCrispAndUnscaled()
        {
            Game.Open();
            Texture2D texture = Game.AssetAt("Assets/hero.json").GetTexture(0);
            Expect.Equal((texture.width, texture.height, texture.mipmapCount), (384, 336, 1));
            Expect.Equal((texture.filterMode, texture.wrapMode), (FilterMode.Point, TextureWrapMode.Clamp));
        }

        public static void ThePrefabShowsTheFirstFrameAtTheChosenScale()
        {
            Game.Open();
            Scene.Edit(AssetImporter.GetAtPath(Game.SmallPath)!, "pixelsPerUnit", 16f);
            AssetDatabase.ImportAsset(Game.SmallPath);
            Sprite first = AssetDatabase
                .LoadAssetAtPath<GameObject>(Game.SmallPath)
                .GetComponent<SpriteRenderer>()
                .sprite!;
            Expect.Equal(first, AssetDatabase.LoadAssetAtPath<Sprite>(Game.SmallPath));
            Expect.Equal((first.rect.y, first.pivot.x, first.pivot.y, first.pixelsPerUnit), (20, 8, 0, 16));
        }

        public static void AnImageMayBeListedTwice()
        {
            Game.Open();
            Game.Import(Game.SmallPath, Samples.SmallWith("dummy.png", "hero.png"));
            FlipbookAsset asset = Game.AssetAt(Game.SmallPath);
            Expect.Equal(asset.GetTexture(0), asset.GetTexture(1));
        }

        public static void SaysWhatIsWrong()
        {
            Game.Open();
            File.WriteAllText("Assets/text.png", "This is not an image, whatever its name says.");
            Game.Import("Assets/a.json", Samples.SmallWith("'ms': 250", "'ms': -1"));
            Game.Import("Assets/b.json", Samples.SmallWith("dummy.png", "gone.png"));
            Game.Import("Assets/c.json", Samples.SmallWith("dummy.png", "text.png"));
            Game.Import("Assets/d.json", Samples.SmallWith("dummy.png", "torch.png"));
            Expect.Items(
                Scene.Log,
                "error: Assets/a.json: clips[1].frames[1].ms: must be above 0 (at least 0.000001)",
                "error: Assets/b.json: the image Assets/gone.png is missing",
                "error: Assets/c.json: the image Assets/text.png is damaged",
                "error: Assets/d.json: torch.png is smaller than the descriptor says; export it again"
            );
        }

        public static void AnImageThatArrivesLateMendsTheImport()
        {
            Game.Open();
            Game.Import(Game.SmallPath, Samples.SmallWith("dummy.png", "late.png"));
            Expect.True(Game.AssetAt(Game.SmallPath) == null);
            File.Copy("Assets/dummy.png", "Assets/late.png");
            AssetDatabase.ImportAsset("Assets/late.png");
            Expect.True(Game.AssetAt(Game.SmallPath) != null);
        }
    }
}
