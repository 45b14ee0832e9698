#nullable enable
using System;

namespace Flipbook
{
    // Fires a frame's move and events, and begins and ends its spans. A player remembers which spans are open and fires
    // only the difference from the frame that shows. So each beginning gets one end, even across seeks and other clips.
    public sealed partial class Player
    {
        /// <summary>
        /// Fires the ends of spans, then the frame's move and events, then the beginnings of spans. All fire, even if
        /// the handler changes the clip on the first. Returns a measure of the work, which counts toward a step's
        /// limit.
        /// </summary>
        internal long FireFrameEvents(Action<FlipbookEvent>? onEvent)
        {
            Frame? entered = now.FrameEventsPending ? now.Frame : null;
            if (now.FrameEventsPending)
                now.JustStarted = now.FrameEventsPending = false;
            now.SpansOutOfDate |= onEvent == null;
            if (onEvent == null || (entered == null && !now.SpansOutOfDate))
                return 0;

            bool spansCarryOn = !now.SpansInterrupted;
            now.SpansInterrupted = now.SpansOutOfDate = false;
            Frame? oldSpans = now.OpenSpans, newSpans = now.Finished ? null : IfItHasSpans(now.Frame);
            now.OpenSpans = newSpans;
            if (oldSpans == null && newSpans == null && (entered == null || entered.FiresNothing))
                return 0;
            Move move = entered == null ? default : entered.MoveFor(now.Flips);

            FireForEachSpan(EventKind.SpanEnd, oldSpans, spansCarryOn ? newSpans : null, onEvent);
            long cost = newSpans == null ? 0 : newSpans.Spans.Count * (newSpans.Spans.Count + LookupCost(newSpans));
            if (entered != null)
            {
                if (!move.IsZero)
                    onEvent(new FlipbookEvent(EventKind.Move, entered.Clip.Name, entered, move: move));
                foreach (string name in entered.Events)
                    onEvent(new FlipbookEvent(EventKind.Frame, name, entered, entered.FindValue(name)));
                cost += entered.Events.Count * (1 + LookupCost(entered));
            }
            FireForEachSpan(EventKind.Frame, newSpans, spansCarryOn ? oldSpans : null, onEvent);
            return cost;
        }

        internal void EndInterruptedSpans(Action<FlipbookEvent>? onEvent)
        {
            if (onEvent == null || !now.SpansInterrupted)
                return;
            Frame? open = now.OpenSpans;
            now.OpenSpans = null;
            FireForEachSpan(EventKind.SpanEnd, open, null, onEvent);
        }

        internal Move MoveOfCycles(long count)
        {
            Schedule schedule = now.Schedule!;
            if (!schedule.HasMoves)
                return default;
            MoveSum cycle = default;
            for (int slot = schedule.CycleBegin; slot < schedule.CycleEnd; slot++)
                cycle = cycle.Plus(schedule.Frames[slot].MoveFor(now.Flips));
            return default(MoveSum).Plus(cycle.Total, count).Total;
        }

        internal void FireMove(Move move, Action<FlipbookEvent>? onEvent)
        {
            if (!move.IsZero)
                onEvent?.Invoke(now.ClipEvent(EventKind.Move, move: move));
        }

        private static Frame? IfItHasSpans(Frame? frame) =>
            frame != null && frame.DistinctSpans.Length > 0 ? frame : null;

        /// <summary>What finding one of a frame's values adds to the cost of an event.</summary>
        private static long LookupCost(Frame frame) => frame.Values.Count / 8;

        private static void FireForEachSpan(EventKind kind, Frame? frame, Frame? except, Action<FlipbookEvent> onEvent)
        {
            if (frame == null)
                return;
            foreach (string name in frame.DistinctSpans)
            {
                if (except == null || Array.IndexOf(except.DistinctSpans, name) < 0)
                    onEvent(new FlipbookEvent(kind, name, frame, frame.FindValue(name)));
            }
        }

        /// <summary>
        /// A reload may have moved the frame that lists the open spans. Any with the same list serves.
        /// </summary>
        private Frame? FindSameSpans(Frame old)
        {
            Frame? samePlace = Descriptor.ClipList.At(old.Clip.Index)?.FrameAt(old.Index);
            return samePlace != null && old.HasSameSpans(samePlace)
                ? samePlace
                : Descriptor.FindFrame(old.HasSameSpans);
        }
    }
}
