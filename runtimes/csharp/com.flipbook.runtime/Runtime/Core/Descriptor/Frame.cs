#nullable enable
using System;
using System.Linq;

namespace Flipbook
{
    /// <summary>
    /// One picture of a clip. Its pivot, boxes, points and move are in the untrimmed, unmirrored cell; a
    /// <see cref="Pose"/> gives them as they show.
    /// </summary>
    public sealed class Frame
    {
        private float left, mirroredLeft, top, mirroredTop;
        private Box[][]? placedBoxes;
        private NamedPoint[][]? placedPoints;

        internal Frame(int sprite, AtlasSprite shown) =>
            (Sprite, Image, Rect, InCell) = (sprite, shown.Image, shown.Rect, shown.InCell);

        /// <summary>An index into <see cref="Descriptor.Sprites"/>.</summary>
        public int Sprite { get; }

        /// <summary>How long it shows.</summary>
        public Flicks Duration { get; internal set; }

        /// <summary>The spot that lands on the object's position.</summary>
        public PointF Pivot { get; internal set; }

        /// <summary>Whether it is mirrored in x. A flip of its clip cancels this.</summary>
        public bool FlipX { get; internal set; }

        /// <summary>Whether it is mirrored in y. A flip of its clip cancels this.</summary>
        public bool FlipY { get; internal set; }

        /// <summary>The names that fire whenever it is entered.</summary>
        public ReadOnlyArray<string> Events { get; internal set; }

        /// <summary>Events with a length: each lasts while the frames that show list it.</summary>
        public ReadOnlyArray<string> Spans { get; internal set; }

        /// <summary>Its boxes.</summary>
        public ReadOnlyArray<Box> Boxes { get; internal set; }

        /// <summary>Its points.</summary>
        public ReadOnlyArray<NamedPoint> Points { get; internal set; }

        /// <summary>Its values, in the order of their names.</summary>
        public ReadOnlyArray<FrameValue> Values { get; internal set; }

        /// <summary>How far the object moves as it is entered.</summary>
        public Move Move { get; internal set; }

        /// <summary>The indices of the layers, back to front; null for the descriptor's own order.</summary>
        internal int[]? LayerOrder { get; set; }

        internal int Image { get; }

        internal RectI Rect { get; }

        internal Clip Clip { get; private set; } = null!;

        internal int Index { get; private set; }

        /// <summary>Its own flips, combined with its clip's.</summary>
        internal Flips Flips { get; private set; }

        /// <summary>The key of its spans in saved bytes: their names, each with a zero byte after it.</summary>
        internal ulong SpansKey { get; private set; } = NameKey.OfEmpty;

        internal string[] DistinctSpans { get; private set; } = Array.Empty<string>();

        internal bool HasEventsOrSpans { get; private set; }

        internal bool FiresNothing => !HasEventsOrSpans && Move.IsZero;

        private RectF InCell { get; }

        /// <summary>Gives null if there is no such value.</summary>
        public FrameValue? FindValue(string name)
        {
            foreach (FrameValue value in Values)
            {
                if (value.Name == name)
                    return value;
            }
            return null;
        }

        /// <summary>Works out its poses, so that playing only has to pick one.</summary>
        internal void Prepare(Clip clip, int index)
        {
            (Clip, Index) = (clip, index);
            HasEventsOrSpans = Events.Count > 0 || Spans.Count > 0;
            Flips = FlipsOf.Axes(FlipX != clip.FlipX, FlipY != clip.FlipY);
            RectF plain = Place(InCell, Flips.None), mirrored = Place(InCell, Flips.Both);
            (left, top, mirroredLeft, mirroredTop) = (plain.X, plain.Y, mirrored.X, mirrored.Y);
            if (Boxes.Count > 0)
                placedBoxes = ForEachFlip(Boxes, (box, flips) => new Box(box.Name, Place(box.Rect, flips)));
            if (Points.Count > 0)
                placedPoints = ForEachFlip(Points, Place);
            if (Spans.Count > 0)
                DistinctSpans = Spans.Distinct().ToArray();
            foreach (string span in Spans)
                SpansKey = NameKey.Of(span + "\0", SpansKey);
        }

        internal RectF DestFor(Flips flips) =>
            new(flips.HasX() ? mirroredLeft : left, flips.HasY() ? mirroredTop : top, Rect.Width, Rect.Height);

        internal ReadOnlyArray<Box> BoxesFor(Flips flips) =>
            placedBoxes != null ? new(placedBoxes[(int)flips]) : default;

        internal ReadOnlyArray<NamedPoint> PointsFor(Flips flips) =>
            placedPoints != null ? new(placedPoints[(int)flips]) : default;

        /// <summary>Its move under a player's flips. Taking it from 0 never gives a negative zero.</summary>
        internal Move MoveFor(Flips playerFlips)
        {
            Flips flips = playerFlips ^ Flips;
            return new Move(flips.HasX() ? 0 - Move.X : Move.X, flips.HasY() ? 0 - Move.Y : Move.Y);
        }

        /// <summary>Mono may keep more precision than a float has, unless a cast rounds each step.</summary>
        internal RectF Place(RectF inCell, Flips flips) =>
            new(
                flips.HasX() ? (float)((float)(Pivot.X - inCell.X) - inCell.Width) : (float)(inCell.X - Pivot.X),
                flips.HasY() ? (float)((float)(Pivot.Y - inCell.Y) - inCell.Height) : (float)(inCell.Y - Pivot.Y),
                inCell.Width,
                inCell.Height
            );

        internal PointF Place(PointF inCell, Flips flips)
        {
            RectF placed = Place(new RectF(inCell.X, inCell.Y, 0, 0), flips);
            return new PointF(placed.X, placed.Y);
        }

        internal bool HasSameSpans(Frame other) => Spans.Items.AsSpan().SequenceEqual(other.Spans.Items);

        private static T[][] ForEachFlip<T>(ReadOnlyArray<T> items, Func<T, Flips, T> place)
        {
            var placed = new T[(int)Flips.Both + 1][];
            for (Flips flips = Flips.None; flips <= Flips.Both; flips++)
                placed[(int)flips] = Array.ConvertAll(items.Items, item => place(item, flips));
            return placed;
        }

        private NamedPoint Place(NamedPoint point, Flips flips)
        {
            // One mirror turns clockwise into anticlockwise.
            float angle = flips.HasX() != flips.HasY() ? 0 - point.Angle : point.Angle;
            return new NamedPoint(point.Name, Place(point.At, flips), angle, point.Behind);
        }
    }
}
