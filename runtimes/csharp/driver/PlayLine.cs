#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Flipbook.Driver
{
    /// <summary>The line that is printed for one step.</summary>
    internal sealed class PlayLine
    {
        private const double MillionthsOfAPixel = 1e6;

        private static readonly string[] Kinds = { "frame", "looped", "finished", "enter", "exit", "spanEnd", "move" };
        private static readonly string[] Facings =
        {
            "right",
            "down_right",
            "down",
            "down_left",
            "left",
            "up_left",
            "up",
            "up_right",
        };

        private readonly Descriptor descriptor;
        private readonly bool traces;
        private readonly List<object?> events = new(), ended = new(), carried = new(), fired = new();

        /// <summary>Whole millionths of a pixel, so that the sum does not depend on how time was cut.</summary>
        private double movedX, movedY;

        public PlayLine(Descriptor descriptor, bool traces) => (this.descriptor, this.traces) = (descriptor, traces);

        public static string NameOf(EventKind kind) => Kinds[(int)kind];

        public void Add(FlipbookEvent each)
        {
            if (traces)
            {
                fired.Add(
                    new JsonObject
                    {
                        ["kind"] = NameOf(each.Kind),
                        ["name"] = each.Name,
                        ["clip"] = descriptor.GetClip(each.Clip)?.Name,
                        ["frame"] = each.Frame,
                        ["count"] = each.Count,
                        ["move"] = new[] { each.Move.X, each.Move.Y },
                    }
                );
            }
            movedX += Math.Round(each.Move.X * MillionthsOfAPixel, MidpointRounding.AwayFromZero);
            movedY += Math.Round(each.Move.Y * MillionthsOfAPixel, MidpointRounding.AwayFromZero);
            if (each.Kind is not (EventKind.Frame or EventKind.SpanEnd))
                return;
            bool ends = each.Kind == EventKind.SpanEnd;
            (ends ? ended : events).Add(each.Name);
            if (each.Value != null)
                carried.Add(new JsonObject { [ends ? "ended" : "event"] = each.Name, ["value"] = JsonOf(each.Value) });
        }

        /// <summary>The machine is null while none runs, and the outfit where the pose alone says all.</summary>
        public JsonObject ToJson(Playhead player, Machine? machine, Outfit? outfit)
        {
            Pose pose = player.Pose;
            var line = new JsonObject();
            if (machine != null)
                line["state"] = machine.StateName;
            (line["clip"], line["frame"], line["finished"]) = (player.ClipName, player.Frame, player.Finished);
            line["events"] = events;
            AddUnlessEmpty(line, "ended", ended);
            AddUnlessEmpty(line, "carried", carried);
            (line["image"], line["rect"], line["dest"]) = (pose.Image, JsonOf(pose.Rect), JsonOf(pose.Dest));
            (line["flipX"], line["flipY"]) = (pose.FlipX, pose.FlipY);
            AddUnlessEmpty(line, "boxes", pose.Boxes.Select(JsonOf));
            AddUnlessEmpty(line, "points", pose.Points.Select(JsonOf));
            if (pose.Frame?.Values.Count > 0)
                line["values"] = ByName(pose.Frame.Values.Select(value => (value.Name, JsonOf(value))));
            if (movedX != 0 || movedY != 0)
                line["moved"] = new[] { movedX / MillionthsOfAPixel, movedY / MillionthsOfAPixel };
            if (outfit != null)
                line["draw"] = outfit.DrawList(player, new List<DrawItem>()).ConvertAll(JsonOf);
            if (traces)
                line["trace"] = TraceOf(player, machine);
            return line;
        }

        private static void AddUnlessEmpty(JsonObject line, string name, IEnumerable<object?> items)
        {
            if (items.ToList() is { Count: > 0 } list)
                line[name] = list;
        }

        private static JsonObject ByName(IEnumerable<(string, object)> entries)
        {
            var fields = new JsonObject();
            foreach ((string name, object value) in entries)
                fields[name] = value;
            return fields;
        }

        private static object JsonOf(FrameValue value) => value.IsText ? value.Text : value.Number;

        private static int[] JsonOf(RectI rect) => new[] { rect.X, rect.Y, rect.Width, rect.Height };

        private static float[] JsonOf(RectF rect) => new[] { rect.X, rect.Y, rect.Width, rect.Height };

        private static float[] JsonOf(PointF point) => new[] { point.X, point.Y };

        private static JsonObject JsonOf(Box box) => new() { ["name"] = box.Name, ["rect"] = JsonOf(box.Rect) };

        private static JsonObject JsonOf(NamedPoint point) =>
            new() { ["name"] = point.Name, ["at"] = JsonOf(point.At) };

        private static JsonObject JsonOf(DrawItem item)
        {
            var fields = new JsonObject
            {
                ["layer"] = item.Layer,
                ["image"] = item.Image,
                ["rect"] = JsonOf(item.Rect),
                ["dest"] = JsonOf(item.Dest),
                ["flipX"] = item.FlipX,
                ["flipY"] = item.FlipY,
            };
            if (item.IsHeld)
                (fields["angle"], fields["centre"]) = (item.Angle, JsonOf(item.Centre));
            return fields;
        }

        private JsonObject TraceOf(Playhead player, Machine? machine)
        {
            var trace = new JsonObject
            {
                ["fired"] = fired,
                ["time"] = player.Time.Milliseconds,
                ["timeInFrame"] = player.TimeInFrame.Milliseconds,
                ["duration"] = player.Duration.Milliseconds,
                ["released"] = player.Released,
            };
            if (machine == null)
                return trace;
            trace["timeInState"] = machine.TimeInState.Milliseconds;
            trace["facing"] = Facings[(int)machine.Facing];
            trace["lastTransition"] = machine.LastTransition;
            trace["winner"] = machine.Winner().Transition;
            trace["parameters"] = ByName(
                descriptor.Machine.Parameters.Select(each => (each.Name, (object)machine.Value(each.Name)))
            );
            return trace;
        }
    }
}
