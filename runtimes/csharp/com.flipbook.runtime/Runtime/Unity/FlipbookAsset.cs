#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Flipbook.Unity
{
    /// <summary>An export with its textures. The importer makes one, and any number of sprites can share it.</summary>
    [PreferBinarySerialization]
    public sealed class FlipbookAsset : ScriptableObject, ISerializationCallbackReceiver
    {
        /// <summary>
        /// Pivots are rounded to this many parts of a pixel, so that a mirrored picture finds the same sprite.
        /// </summary>
        private const float PivotSteps = 1024;

        private readonly Dictionary<(int Image, RectI Rect, PointF Pivot), Sprite> sprites = new();

        [SerializeField, HideInInspector]
        private byte[] file = Array.Empty<byte>();

        [SerializeField, HideInInspector]
        private Texture2D[] textures = Array.Empty<Texture2D>();

        [SerializeField, HideInInspector]
        private float pixelsPerUnit = 100;

        [SerializeField, HideInInspector]
        private string sourceGuid = "";

        private Descriptor? descriptor;

        /// <summary>The clips, the machine and all else that the file holds.</summary>
        public Descriptor Descriptor => descriptor ??= Descriptor.Parse(file);

        /// <summary>How many pixels make one unit of the scene.</summary>
        public float PixelsPerUnit => pixelsPerUnit;

        /// <summary>
        /// The editor sets this. It gives the asset that the file with a GUID has become now, or null.
        /// </summary>
        internal static Func<string, FlipbookAsset?>? FindImported { get; set; }

        /// <summary>The GUID of the file that it was imported from.</summary>
        internal string SourceGuid
        {
            get => sourceGuid;
            set => sourceGuid = value;
        }

        /// <summary>Makes an asset while the game runs, as for a download.</summary>
        /// <param name="file">The bytes of the descriptor.</param>
        /// <param name="loadTexture">Gives the texture of each image that it names.</param>
        /// <param name="pixelsPerUnit">How many pixels make one unit of the scene.</param>
        /// <exception cref="DescriptorException">
        /// The descriptor is damaged, or a texture is too small for it.
        /// </exception>
        public static FlipbookAsset Create(
            byte[] file,
            Func<ImageFile, Texture2D> loadTexture,
            float pixelsPerUnit = 100
        )
        {
            if (!(pixelsPerUnit > 0))
                throw new ArgumentOutOfRangeException(nameof(pixelsPerUnit), "must be above 0");
            var descriptor = Descriptor.Parse(file);
            var textures = new List<Texture2D>();
            var byFile = new Dictionary<string, Texture2D>();
            foreach (ImageFile image in descriptor.Images)
            {
                if (!byFile.TryGetValue(image.File, out Texture2D? texture))
                    byFile[image.File] = texture = loadTexture(image);
                if (texture.width < image.Width || texture.height < image.Height)
                    throw new DescriptorException($"{image.File} is smaller than the descriptor says; export it again");
                textures.Add(texture);
            }
            FlipbookAsset asset = CreateInstance<FlipbookAsset>();
            (asset.file, asset.descriptor) = (file, descriptor);
            (asset.textures, asset.pixelsPerUnit) = (textures.ToArray(), pixelsPerUnit);
            return asset;
        }

        /// <summary>The texture of a pose's or a draw item's image.</summary>
        public Texture2D GetTexture(int image) => textures[image];

        /// <summary>
        /// The sprite that shows an item, given its flips. Its pivot is the object's position or, for a held clip, the
        /// point that holds it. Each is made when it is first asked for.
        /// </summary>
        public Sprite GetSprite(DrawItem item)
        {
            RectI rect = item.Rect;
            float left = item.Dest.X - item.Centre.X, top = item.Dest.Y - item.Centre.Y;
            var pivot = new PointF(
                Mathf.Round((item.FlipX ? left + rect.Width : -left) * PivotSteps) / PivotSteps,
                Mathf.Round((item.FlipY ? top + rect.Height : -top) * PivotSteps) / PivotSteps
            );
            if (sprites.TryGetValue((item.Image, rect, pivot), out Sprite? made) && made != null)
                return made;

            // Unity measures both the rectangle and the pivot up from the bottom.
            Texture2D texture = textures[item.Image];
            return sprites[(item.Image, rect, pivot)] = Sprite.Create(
                texture,
                new Rect(rect.X, texture.height - rect.Y - rect.Height, rect.Width, rect.Height),
                new Vector2(pivot.X / rect.Width, 1 - pivot.Y / rect.Height),
                pixelsPerUnit,
                0,
                SpriteMeshType.FullRect
            );
        }

        void ISerializationCallbackReceiver.OnBeforeSerialize() { }

        /// <summary>A new import may be loaded into this same object.</summary>
        void ISerializationCallbackReceiver.OnAfterDeserialize()
        {
            descriptor = null;
            sprites.Clear();
        }
    }
}
