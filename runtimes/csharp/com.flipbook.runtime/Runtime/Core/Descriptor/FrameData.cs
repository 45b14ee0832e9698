#nullable enable

namespace Flipbook
{
    /// <summary>A named rectangle of a frame, such as where a hit lands.</summary>
    public readonly struct Box
    {
        internal Box(string name, RectF rect) => (Name, Rect) = (name, rect);

        /// <summary>Its name, which other boxes of the frame may have too.</summary>
        public string Name { get; }

        /// <summary>Where it is.</summary>
        public RectF Rect { get; }
    }

    /// <summary>A named place on a frame, such as a hand.</summary>
    public readonly struct NamedPoint
    {
        internal NamedPoint(string name, PointF at, float angle, bool behind) =>
            (Name, Key, At, Angle, Behind) = (name, NameKey.Of(name), at, angle, behind);

        /// <summary>Its name, which other points of the frame may have too.</summary>
        public string Name { get; }

        /// <summary>Where it is.</summary>
        public PointF At { get; }

        /// <summary>How far a clip that it holds is turned, in degrees clockwise.</summary>
        public float Angle { get; }

        /// <summary>Whether a clip that it holds is drawn behind all layers.</summary>
        public bool Behind { get; }

        internal ulong Key { get; }
    }

    /// <summary>A number or a text that the game reads, such as a hit's damage.</summary>
    public sealed class FrameValue
    {
        internal FrameValue(string name, double number) => (Name, Number, Text) = (name, number, "");

        internal FrameValue(string name, string text) => (Name, Text, IsText) = (name, text, true);

        /// <summary>Its name.</summary>
        public string Name { get; }

        /// <summary>The number; 0 for a text.</summary>
        public double Number { get; }

        /// <summary>The text; empty for a number.</summary>
        public string Text { get; }

        /// <summary>Whether it is a text.</summary>
        public bool IsText { get; }
    }
}
