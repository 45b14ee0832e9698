#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using Flipbook.Unity;
using Flipbook.Unity.Editor;
using StandIns;
using UnityEditor;
using UnityEngine;

namespace Flipbook.Tests
{
    /// <summary>A Unity project in the current directory, with the samples' exports in it.</summary>
    internal static class Game
    {
        public const string SmallPath = "Assets/small.json";

        private static DateTime lastWrite = DateTime.UtcNow;

        public static void Open()
        {
            Directory.CreateDirectory("Assets");
            foreach (string file in Directory.GetFiles(Samples.Folder))
                File.Copy(file, Path.Combine("Assets", Path.GetFileName(file)));
            Write(SmallPath, Samples.Small);
            Project.Open(".", typeof(FlipbookImporter).Assembly);
        }

        /// <summary>Opens the project, drags an export into the scene and presses Play.</summary>
        public static FlipbookSprite Play(string name)
        {
            Open();
            EditorApplication.isPlaying = true;
            Project.Update(1);
            return Add(name);
        }

        public static FlipbookSprite Add(string name) =>
            Scene
                .Instantiate(AssetDatabase.LoadAssetAtPath<GameObject>($"Assets/{name}.json"))
                .GetComponent<FlipbookSprite>();

        /// <summary>Each write has a later time, however coarse the file system's clock is.</summary>
        public static void Write(string path, string text)
        {
            Directory.CreateDirectory(Path.GetDirectoryName(path)!);
            File.WriteAllText(path, text);
            File.SetLastWriteTimeUtc(path, lastWrite = lastWrite.AddSeconds(2));
        }

        public static void Import(string path, string text)
        {
            Write(path, text);
            AssetDatabase.ImportAsset(path);
        }

        public static FlipbookAsset AssetAt(string path) => AssetDatabase.LoadAssetAtPath<FlipbookAsset>(path);

        /// <summary>The renderers that show something, back to front.</summary>
        public static List<SpriteRenderer> Shown(FlipbookSprite sprite)
        {
            var renderers = new List<SpriteRenderer>();
            sprite.GetComponentsInChildren(true, renderers);
            renderers.RemoveAll(renderer => renderer.sprite == null);
            renderers.Sort((back, front) => back.sortingOrder - front.sortingOrder);
            return renderers;
        }

        /// <summary>Gives a list that gets a line for each event.</summary>
        public static List<string> Listen(FlipbookSprite sprite)
        {
            var heard = new List<string>();
            sprite.FrameEvent += fired => heard.Add(fired.Name);
            sprite.SpanEnded += fired => heard.Add($"end {fired.Name}");
            sprite.Looped += fired => heard.Add($"looped {fired.Name}");
            sprite.Finished += fired => heard.Add($"finished {fired.Name}");
            sprite.StateEntered += fired => heard.Add($"enter {fired.Name}");
            sprite.StateExited += fired => heard.Add($"exit {fired.Name}");
            return heard;
        }
    }
}
