#nullable enable
using System;

namespace Flipbook
{
    /// <summary>A rectangle of whole pixels in an image, measured right and down from its top left.</summary>
    public readonly struct RectI : IEquatable<RectI>
    {
        /// <summary>A rectangle with that corner and size.</summary>
        public RectI(int x, int y, int width, int height) => (X, Y, Width, Height) = (x, y, width, height);

        /// <summary>The left edge.</summary>
        public int X { get; }

        /// <summary>The top edge.</summary>
        public int Y { get; }

        /// <summary>The width.</summary>
        public int Width { get; }

        /// <summary>The height.</summary>
        public int Height { get; }

        /// <summary>Whether it has no area, as that of a blank frame.</summary>
        public bool IsEmpty => Width <= 0 || Height <= 0;

        /// <summary>Compares two rectangles.</summary>
        public static bool operator ==(RectI left, RectI right) => left.Equals(right);

        /// <summary>Compares two rectangles.</summary>
        public static bool operator !=(RectI left, RectI right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(RectI other) => (X, Y, Width, Height) == (other.X, other.Y, other.Width, other.Height);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is RectI other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y, Width, Height);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"[{X}, {Y}, {Width}, {Height}]");
    }

    /// <summary>A rectangle in pixels, with y down.</summary>
    public readonly struct RectF : IEquatable<RectF>
    {
        /// <summary>A rectangle with that corner and size.</summary>
        public RectF(float x, float y, float width, float height) => (X, Y, Width, Height) = (x, y, width, height);

        /// <summary>The left edge.</summary>
        public float X { get; }

        /// <summary>The top edge.</summary>
        public float Y { get; }

        /// <summary>The width.</summary>
        public float Width { get; }

        /// <summary>The height.</summary>
        public float Height { get; }

        /// <summary>Compares two rectangles.</summary>
        public static bool operator ==(RectF left, RectF right) => left.Equals(right);

        /// <summary>Compares two rectangles.</summary>
        public static bool operator !=(RectF left, RectF right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(RectF other) => (X, Y, Width, Height) == (other.X, other.Y, other.Width, other.Height);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is RectF other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y, Width, Height);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"[{X}, {Y}, {Width}, {Height}]");
    }

    /// <summary>A place in pixels, with y down.</summary>
    public readonly struct PointF : IEquatable<PointF>
    {
        /// <summary>The place at those coordinates.</summary>
        public PointF(float x, float y) => (X, Y) = (x, y);

        /// <summary>How far right it is.</summary>
        public float X { get; }

        /// <summary>How far down it is.</summary>
        public float Y { get; }

        /// <summary>Compares two places.</summary>
        public static bool operator ==(PointF left, PointF right) => left.Equals(right);

        /// <summary>Compares two places.</summary>
        public static bool operator !=(PointF left, PointF right) => !left.Equals(right);

        /// <inheritdoc/>
        public bool Equals(PointF other) => (X, Y) == (other.X, other.Y);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is PointF other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"[{X}, {Y}]");
    }
}
