#nullable enable
using System;
using System.Buffers.Binary;

namespace UnityEngine
{
    public enum FilterMode
    {
        Point,
        Bilinear,
    }

    public enum TextureWrapMode
    {
        Repeat,
        Clamp,
    }

    public enum TextureFormat
    {
        RGBA32,
    }

    public enum SpriteMeshType
    {
        FullRect,
        Tight,
    }

    public enum SpriteMaskInteraction
    {
        None,
        VisibleInsideMask,
    }

    public class Material : Object { }

    /// <summary>It has a size, and no pixels.</summary>
    public sealed class Texture2D : Object
    {
        public Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain) =>
            (this.width, this.height, mipmapCount) = (width, height, mipChain ? 2 : 1);

        public int width { get; internal set; }

        public int height { get; internal set; }

        public int mipmapCount { get; }

        public FilterMode filterMode { get; set; } = FilterMode.Bilinear;

        public TextureWrapMode wrapMode { get; set; }
    }

    public static class ImageConversion
    {
        public static bool LoadImage(this Texture2D tex, byte[] data)
        {
            if (data.Length < 24 || (data[1], data[2], data[3]) != ('P', 'N', 'G'))
                return false;
            tex.width = BinaryPrimitives.ReadInt32BigEndian(data.AsSpan(16));
            tex.height = BinaryPrimitives.ReadInt32BigEndian(data.AsSpan(20));
            return true;
        }
    }

    public sealed class Sprite : Object
    {
        private Sprite() { }

        public Texture2D texture { get; private set; } = null!;

        public Rect rect { get; private set; }

        /// <summary>In pixels from the bottom left of the rectangle.</summary>
        public Vector2 pivot { get; private set; }

        public float pixelsPerUnit { get; private set; }

        public static Sprite Create(
            Texture2D texture,
            Rect rect,
            Vector2 pivot,
            float pixelsPerUnit,
            uint extrude,
            SpriteMeshType meshType
        )
        {
            if (
                texture == null
                || rect.y < 0
                || rect.x + rect.width > texture.width
                || rect.y + rect.height > texture.height
            )
                throw new ArgumentException("The texture is gone, or does not hold the rectangle.");
            var inPixels = new Vector2(pivot.x * rect.width, pivot.y * rect.height);
            return new Sprite
            {
                texture = texture,
                rect = rect,
                pivot = inPixels,
                pixelsPerUnit = pixelsPerUnit,
            };
        }
    }

    public class Renderer : Component
    {
        public bool enabled { get; set; } = true;

        public Material? sharedMaterial { get; set; }

        public int sortingLayerID { get; set; }

        public int sortingOrder { get; set; }
    }

    public sealed class SpriteRenderer : Renderer
    {
        public Sprite? sprite { get; set; }

        public Color color { get; set; }

        public bool flipX { get; set; }

        public bool flipY { get; set; }

        public SpriteMaskInteraction maskInteraction { get; set; }
    }
}
