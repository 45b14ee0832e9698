#nullable enable

namespace Flipbook
{
    /// <summary>
    /// One picture of a draw list. Draw it as a <see cref="Pose"/> is drawn, then turn it by <see cref="Angle"/> about
    /// <see cref="Centre"/>.
    /// </summary>
    public readonly struct DrawItem
    {
        /// <summary>The item that shows a pose whole, without layers.</summary>
        public DrawItem(Pose pose)
            : this("", pose.Image, pose.Rect, pose.Dest, pose) { }

        internal DrawItem(string layer, int image, RectI rect, RectF dest, Pose flippedAs)
            : this()
        {
            (Layer, Image, Rect, Dest) = (layer, image, rect, dest);
            (FlipX, FlipY) = (flippedAs.FlipX, flippedAs.FlipY);
        }

        internal DrawItem(NamedPoint point, Pose held)
            : this(point.Name, held.Image, held.Rect, Shifted(held.Dest, point.At), held) =>
            (IsHeld, Angle, Centre) = (true, point.Angle, point.At);

        /// <summary>The layer's name or, for a held clip, its point's. Empty for a body without layers.</summary>
        public string Layer { get; }

        /// <inheritdoc cref="Pose.Image"/>
        public int Image { get; }

        /// <summary>What to copy from the image. In a draw list it always has an area.</summary>
        public RectI Rect { get; }

        /// <inheritdoc cref="Pose.Dest"/>
        public RectF Dest { get; }

        /// <inheritdoc cref="Pose.FlipX"/>
        public bool FlipX { get; }

        /// <inheritdoc cref="Pose.FlipY"/>
        public bool FlipY { get; }

        /// <summary>Whether it is a clip that a point holds.</summary>
        public bool IsHeld { get; }

        /// <summary>In degrees, clockwise. Only a held clip has one.</summary>
        public float Angle { get; }

        /// <summary>The point that holds the clip, relative to the object's position.</summary>
        public PointF Centre { get; }

        private static RectF Shifted(RectF rect, PointF by) =>
            new((float)(rect.X + by.X), (float)(rect.Y + by.Y), rect.Width, rect.Height);
    }
}
