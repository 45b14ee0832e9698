#nullable enable
using System;

namespace Flipbook
{
    /// <summary>How much of the playhead's position carries over to another clip.</summary>
    internal enum KeepPhase
    {
        /// <summary>The new clip starts at its beginning.</summary>
        No,

        /// <summary>It starts as far through its first cycle as the old clip was through the current one.</summary>
        InCycle,

        /// <summary>It also keeps the number of cycles played, a release and a finish. Turning uses this.</summary>
        InClip,
    }

    // Changes a player's clip while keeping its phase: how far through the cycle it is.
    public sealed partial class Player
    {
        internal void SwitchClip(Clip? clip, KeepPhase keepPhase)
        {
            if (clip == null)
            {
                Stop();
                return;
            }
            PlayerState old = now;
            StartClip(clip);
            if (keepPhase == KeepPhase.InClip)
            {
                now.SetClip(clip, old.Released);
                now.SpansInterrupted = old.SpansInterrupted;
            }
            if (keepPhase == KeepPhase.No || old.Schedule == null || old.JustStarted)
                return;

            ClipPart part = ClipSection.PartAt(old.Schedule, old.Slot);
            ClipSection from = new(old.Schedule, part), to = new(now.Schedule!, part);
            if (keepPhase == KeepPhase.InCycle && (old.Finished || part == ClipPart.Tail || to.IsEmpty))
                return;
            if (old.Finished)
            {
                SeekTo(to.Schedule.Length);
            }
            else if (to.IsEmpty)
            {
                SeekTo(part == ClipPart.Intro ? 0 : to.Schedule.Length - 1);
            }
            else
            {
                long lastCycle = Math.Max(to.Schedule.Cycles - 1, 0);
                long cycle = part == ClipPart.Tail ? lastCycle : Math.Min(old.Schedule.CycleAt(old.Time), lastCycle);
                SeekToSamePhase(old, from, to, keepPhase == KeepPhase.InClip ? cycle : 0);
            }
        }

        /// <summary>
        /// Goes to the same fraction, but stays between the same two events, so none is repeated or lost.
        /// </summary>
        private void SeekToSamePhase(in PlayerState old, ClipSection from, ClipSection to, long cycle)
        {
            (int lastFired, int nextToFire) = from.MatchingEventsAround(
                old.Slot + (old.FrameEventsPending ? 0 : 1),
                to
            );
            long[] starts = to.Schedule.Starts;
            double timeInPart = old.LocalTime - from.Schedule.Starts[from.Begin];
            long time = starts[to.Begin] + Flicks.Round(timeInPart * (to.Length / from.Length));
            time = Math.Min(time, starts[nextToFire] - (nextToFire == to.End ? 1 : 0));
            time = Math.Max(time, starts[Math.Max(lastFired, to.Begin)]);
            SeekTo(time + cycle * to.Schedule.Cycle);
            now.FrameEventsPending =
                now.Slot == nextToFire || (old.FrameEventsPending && now.Slot != lastFired && time == starts[now.Slot]);
        }
    }
}
