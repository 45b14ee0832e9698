#nullable enable
using System;

namespace Flipbook
{
    /// <summary>Reads clips and their frames, for a descriptor that has its sprites and layers already.</summary>
    internal sealed class ClipReader
    {
        private static readonly string[] Directions = { "forward", "reverse", "pingpong", "pingpong_reverse" };

        private readonly Descriptor descriptor;

        public ClipReader(Descriptor descriptor) => this.descriptor = descriptor;

        public Clip Read(string name, Field field)
        {
            var clip = new Clip(name, field.Index)
            {
                Frames = new(field["frames"].List(ReadFrame, Limits.FramesInClip)),
            };
            if (clip.Frames.Count == 0)
                throw field["frames"].Error($"must hold at least one frame");
            clip.Repeat = field["repeat"].Count(Limits.Repeat);
            int spare = clip.Frames.Count - 1; // The loop needs at least one frame.
            clip.Intro = field["intro"].Count(spare);
            clip.Outro = field["outro"].Count(spare - clip.Intro);
            if (field["direction"].Exists)
                clip.Direction = (PlayDirection)field["direction"].OneOf(Directions);
            clip.FlipX = field["flipX"].Flag();
            clip.FlipY = field["flipY"].Flag();
            clip.Prepare();
            if (Math.Max(clip.Schedule.Length, clip.Ending.Length) >= Limits.ClipTime)
                throw field.Error($"lasts longer than the limit of 50 years");
            return clip;
        }

        private static PointF ReadPlace(Field field)
        {
            double[] at = field.Pixels(2, 0);
            return new PointF((float)at[0], (float)at[1]);
        }

        private static Box ReadBox(Field field)
        {
            string name = field["name"].Text();
            double[] rect = field["rect"].Pixels(2, 2);
            return new Box(name, new RectF((float)rect[0], (float)rect[1], (float)rect[2], (float)rect[3]));
        }

        private static FrameValue[] ReadValues(Field values)
        {
            FrameValue ReadValue(string name, Field field) =>
                field.IsText ? new FrameValue(name, field.Text())
                : field.IsNumber ? new FrameValue(name, field.Number())
                : throw values.Error($"{JsonText.Quote(name)} must be a number or a string");
            return values.Entries(ReadValue, Limits.FrameValues);
        }

        private static Move ReadMove(Field field)
        {
            double[] move = field.Pixels(2, 0);
            return default(MoveSum).Plus(new Move(move[0], move[1])).Total;
        }

        private Frame ReadFrame(Field field)
        {
            int index = field["sprite"].IndexInto(descriptor.Sprites.Count, "sprites");
            if (Flicks.FromMilliseconds(field["ms"].Number()).Count <= 0)
                throw field["ms"].Error($"must be above 0 (at least 0.000001)");
            AtlasSprite sprite = descriptor.Sprites[index];
            return new Frame(index, sprite)
            {
                Duration = field["ms"].Time(),
                Pivot = field["pivot"].Exists
                    ? ReadPlace(field["pivot"])
                    : new(sprite.CellWidth / 2f, sprite.CellHeight),
                FlipX = field["flipX"].Flag(),
                FlipY = field["flipY"].Flag(),
                Events = new(field["events"].List(entry => entry.Text())),
                Spans = new(field["spans"].List(entry => entry.Text(), Limits.Spans)),
                Boxes = new(field["boxes"].List(ReadBox)),
                Points = new(field["points"].List(ReadPoint)),
                Values = new(ReadValues(field["values"])),
                Move = field["move"].Exists ? ReadMove(field["move"]) : default,
                LayerOrder = field["layerOrder"].Exists ? ReadLayerOrder(field["layerOrder"]) : null,
            };
        }

        private NamedPoint ReadPoint(Field field)
        {
            var point = new NamedPoint(
                field["name"].Text(),
                ReadPlace(field["at"]),
                field["angle"].Exists ? (float)field["angle"].Number(-360, 360) : 0,
                field["behind"].Flag()
            );
            descriptor.PointNames.Add(point.Name);
            return point;
        }

        private int[] ReadLayerOrder(Field field) =>
            descriptor.LayerOrders[field.IndexInto(descriptor.LayerOrders.Length, "layerOrders")];
    }
}
