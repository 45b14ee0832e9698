#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using UnityEditor;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Flipbook.Unity.Editor
{
    /// <summary>
    /// Makes an export into a prefab that plays it, with a <see cref="FlipbookAsset"/> inside. It only offers itself
    /// for JSON files, and <see cref="ImporterChooser"/> gives it those that are exports.
    /// </summary>
    [ScriptedImporter(1, new string[0], new[] { "json" })]
    public sealed class FlipbookImporter : ScriptedImporter
    {
        [Tooltip("How many pixels make one unit of the scene.")]
        [SerializeField, Min(0.001f)]
        private float pixelsPerUnit = 100;

        [Tooltip("Point keeps pixel art crisp.")]
        [SerializeField]
        private FilterMode filterMode = FilterMode.Point;

        /// <inheritdoc/>
        public override void OnImportAsset(AssetImportContext ctx)
        {
            try
            {
                byte[] file = File.ReadAllBytes(FileUtil.GetPhysicalPath(ctx.assetPath));
                var asset = FlipbookAsset.Create(file, image => LoadTexture(ctx, image), pixelsPerUnit);
                asset.name = Path.GetFileNameWithoutExtension(ctx.assetPath);
                asset.SourceGuid = AssetDatabase.AssetPathToGUID(ctx.assetPath);
                ctx.AddObjectToAsset("asset", asset);
                AddPrefab(ctx, asset);
            }
            catch (Exception refusal)
                when (refusal is DescriptorException or IOException or UnauthorizedAccessException)
            {
                ctx.LogImportError($"{ctx.assetPath}: {refusal.Message}");
            }
        }

        /// <summary>Unity knows a file only by a path without dots in place of folders.</summary>
        internal static string PathOf(ImageFile image, string descriptorPath)
        {
            var folders = new List<string>();
            foreach (string part in $"{descriptorPath}/../{image.File}".Split('/'))
            {
                if (part == ".." && folders.Count > 0 && folders[^1] != "..")
                    folders.RemoveAt(folders.Count - 1);
                else if (part is not ("." or ""))
                    folders.Add(part);
            }
            return string.Join("/", folders);
        }

        private static void AddPrefab(AssetImportContext ctx, FlipbookAsset asset)
        {
            var prefab = new GameObject(asset.name);
            SpriteRenderer renderer = prefab.AddComponent<SpriteRenderer>();
            prefab.AddComponent<FlipbookSprite>().Asset = asset;
            ctx.AddObjectToAsset("prefab", prefab);
            ctx.SetMainObject(prefab);

            // Outside play mode the scene shows the first frame, with the starting parts.
            Descriptor descriptor = asset.Descriptor;
            Pose pose = descriptor.Machine.Start != null ? new Machine(descriptor).Pose : new Player(descriptor).Pose;
            if (pose.Rect.IsEmpty)
                return;
            Sprite first = asset.GetSprite(new DrawItem(pose));
            first.name = asset.name;
            ctx.AddObjectToAsset("first frame", first);
            (renderer.sprite, renderer.flipX, renderer.flipY) = (first, pose.FlipX, pose.FlipY);
        }

        /// <summary>Reads the file itself, as Unity's own import may scale, blur and compress it.</summary>
        private Texture2D LoadTexture(AssetImportContext ctx, ImageFile image)
        {
            string path = PathOf(image, ctx.assetPath);
            if (path.Length == 0)
                throw new DescriptorException($"the image {image.File} is missing");
            ctx.DependsOnSourceAsset(path);
            if (!File.Exists(FileUtil.GetPhysicalPath(path)))
                throw new DescriptorException($"the image {path} is missing");
            byte[] png = File.ReadAllBytes(FileUtil.GetPhysicalPath(path));
            var texture = new Texture2D(1, 1, TextureFormat.RGBA32, false)
            {
                name = Path.GetFileNameWithoutExtension(path),
            };
            ctx.AddObjectToAsset("image " + image.File, texture);
            if (!texture.LoadImage(png))
                throw new DescriptorException($"the image {path} is damaged");
            (texture.filterMode, texture.wrapMode) = (filterMode, TextureWrapMode.Clamp);
            return texture;
        }
    }
}
