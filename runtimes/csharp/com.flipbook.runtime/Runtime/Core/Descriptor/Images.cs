#nullable enable

namespace Flipbook
{
    /// <summary>An image that the descriptor names.</summary>
    public sealed class ImageFile
    {
        internal ImageFile(string file, int width, int height) => (File, Width, Height) = (file, width, height);

        /// <summary>Its path from the descriptor's folder, with <c>/</c>.</summary>
        public string File { get; }

        /// <summary>Its width in pixels.</summary>
        public int Width { get; }

        /// <summary>Its height in pixels.</summary>
        public int Height { get; }
    }

    /// <summary>A rectangle of an image, and where it sits in its untrimmed cell.</summary>
    public sealed class AtlasSprite
    {
        internal AtlasSprite() { }

        /// <summary>An index into <see cref="Descriptor.Images"/>.</summary>
        public int Image { get; internal set; }

        /// <summary>Where it is in the image. A blank sprite has no area.</summary>
        public RectI Rect { get; internal set; }

        /// <summary>Where it is in the untrimmed cell.</summary>
        public RectF InCell { get; internal set; }

        /// <summary>The width of the untrimmed cell.</summary>
        public int CellWidth { get; internal set; }

        /// <summary>The height of the untrimmed cell.</summary>
        public int CellHeight { get; internal set; }
    }

    /// <summary>Replacement images for the same clips, such as another colour scheme.</summary>
    public sealed class Skin : Named
    {
        private readonly int[] images;

        internal Skin(string name, int index, int[] images)
            : base(name, index) => this.images = images;

        /// <summary>The index of the image that this skin draws in place of another.</summary>
        public int ImageFor(int image) => (uint)image < (uint)images.Length ? images[image] : image;
    }
}
