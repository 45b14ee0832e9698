#nullable enable
using System;

namespace Flipbook
{
    internal enum ClipPart
    {
        Intro,
        Cycle,
        Tail,
    }

    /// <summary>The slots of a clip's intro, its cycle or its tail.</summary>
    internal readonly struct ClipSection
    {
        /// <summary>This keeps the search linear when long clips have no events in common.</summary>
        private const int SearchLimit = 256;

        public ClipSection(Schedule schedule, ClipPart part)
        {
            Schedule = schedule;
            (Begin, End) = part switch
            {
                ClipPart.Intro => (0, schedule.CycleBegin),
                ClipPart.Cycle => (schedule.CycleBegin, schedule.CycleEnd),
                _ => (schedule.CycleEnd, schedule.Frames.Length),
            };
        }

        public Schedule Schedule { get; }

        public int Begin { get; }

        public int End { get; }

        public bool IsEmpty => Begin == End;

        public double Length => Schedule.Starts[End] - Schedule.Starts[Begin];

        public static ClipPart PartAt(Schedule schedule, int slot) =>
            slot < schedule.CycleBegin ? ClipPart.Intro
            : slot < schedule.CycleEnd ? ClipPart.Cycle
            : ClipPart.Tail;

        /// <summary>
        /// Matches up, in order, the frames of two sections that fire the same events, such as the footsteps of a walk
        /// and a run. <paramref name="next"/> is this one's first slot whose events have not fired. Gives two slots of
        /// the other: the last match that has fired (or -1), and the first that has not (or the end).
        /// </summary>
        public (int LastFired, int NextToFire) MatchingEventsAround(int next, ClipSection other)
        {
            int lastFired = -1;
            for (int slot = Begin, otherSlot = other.Begin; slot < End; slot++)
            {
                if (Schedule.Frames[slot].Events.Count == 0 && !ChangesSpans(slot))
                    continue;
                int last = Math.Min(other.End, otherSlot + SearchLimit), match = otherSlot;
                while (match < last && !FiresSameEvents(slot, other, match))
                    match++;
                if (match == last)
                    continue;
                if (slot >= next)
                    return (lastFired, match);
                (lastFired, otherSlot) = (match, match + 1);
            }
            return (lastFired, other.End);
        }

        private bool ChangesSpans(int slot) =>
            slot == Begin
                ? Schedule.Frames[slot].Spans.Count > 0
                : !Schedule.Frames[slot].HasSameSpans(Schedule.Frames[slot - 1]);

        private bool FiresSameEvents(int slot, ClipSection other, int otherSlot)
        {
            Frame frame = Schedule.Frames[slot], otherFrame = other.Schedule.Frames[otherSlot];
            return (frame.Events.Count > 0 && frame.Events.Items.AsSpan().SequenceEqual(otherFrame.Events.Items))
                || (ChangesSpans(slot) && other.ChangesSpans(otherSlot) && frame.HasSameSpans(otherFrame));
        }
    }
}
