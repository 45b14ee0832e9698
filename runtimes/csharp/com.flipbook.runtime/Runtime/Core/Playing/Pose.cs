#nullable enable
using System.Runtime.CompilerServices;

namespace Flipbook
{
    /// <summary>
    /// A frame, ready to draw: copy <see cref="Rect"/> of <see cref="Image"/> to <see cref="Dest"/> plus the object's
    /// position, with the flips. Its boxes and points are mirrored and relative to that position too.
    /// </summary>
    public readonly struct Pose
    {
        private readonly Flips flips;

        internal Pose(Frame? frame, bool flipX, bool flipY, Skin? skin)
            : this(frame, FlipsOf.Axes(flipX, flipY), skin) { }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal Pose(Frame? frame, Flips playerFlips, Skin? skin)
        {
            Frame = frame;
            flips = frame == null ? Flips.None : playerFlips ^ frame.Flips;
            Image =
                frame == null ? 0
                : skin == null ? frame.Image
                : skin.ImageFor(frame.Image);
        }

        /// <summary>The frame that it was made from; null if nothing shows.</summary>
        public Frame? Frame { get; }

        /// <summary>An index into <see cref="Descriptor.Images"/>, already swapped for the skin's.</summary>
        public int Image { get; }

        /// <summary>What to copy from the image. If it is empty, draw nothing.</summary>
        public RectI Rect => Frame == null ? default : Frame.Rect;

        /// <summary>Where to draw it, relative to the object's position.</summary>
        public RectF Dest => Frame == null ? default : Frame.DestFor(flips);

        /// <summary>Whether the picture is mirrored in x.</summary>
        public bool FlipX => flips.HasX();

        /// <summary>Whether the picture is mirrored in y.</summary>
        public bool FlipY => flips.HasY();

        /// <summary>All of the frame's boxes.</summary>
        public ReadOnlyArray<Box> Boxes => Frame == null ? default : Frame.BoxesFor(flips);

        /// <summary>All of the frame's points.</summary>
        public ReadOnlyArray<NamedPoint> Points => Frame == null ? default : Frame.PointsFor(flips);

        /// <summary>The frame's first box of that name; null if it has none.</summary>
        public RectF? Box(string name)
        {
            foreach (Box box in Boxes)
            {
                if (box.Name == name)
                    return box.Rect;
            }
            return null;
        }

        /// <summary>The frame's first point of that name; null if it has none.</summary>
        public PointF? Point(string name)
        {
            foreach (NamedPoint point in Points)
            {
                if (point.Name == name)
                    return point.At;
            }
            return null;
        }

        /// <summary>The frame's value of that name; null if it has none.</summary>
        public FrameValue? Value(string name) => Frame?.FindValue(name);

        /// <summary>The frame's number of that name, or else <paramref name="otherwise"/>.</summary>
        public double Number(string name, double otherwise = 0) =>
            Value(name) is { IsText: false } found ? found.Number : otherwise;

        /// <summary>The frame's text of that name, or else <paramref name="otherwise"/>.</summary>
        public string Text(string name, string otherwise = "") =>
            Value(name) is { IsText: true } found ? found.Text : otherwise;

        /// <summary>Converts from the cell's coordinates to those of <see cref="Dest"/>.</summary>
        public RectF Place(RectF inCell) => Frame == null ? inCell : Frame.Place(inCell, flips);

        /// <inheritdoc cref="Place(RectF)"/>
        public PointF Place(PointF inCell) => Frame == null ? inCell : Frame.Place(inCell, flips);
    }
}
