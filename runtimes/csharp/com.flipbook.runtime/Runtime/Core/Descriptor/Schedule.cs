#nullable enable
using System;
using System.Collections.Generic;

namespace Flipbook
{
    /// <summary>
    /// A clip's frames in play order: the intro, one cycle of the loop, and the tail. The tail is the frame that a
    /// ping-pong ends on, then the outro; an endless loop has none. Each showing of a frame is a slot. The cycle is
    /// stored once, so there are two kinds of time: clip time counts every cycle played, and local time is a position
    /// in this list.
    /// </summary>
    internal sealed class Schedule
    {
        public Schedule(Clip clip, int repeat)
        {
            int loopLength = clip.Frames.Count - clip.Intro - clip.Outro;
            bool goesBack = clip.Direction is PlayDirection.PingPong or PlayDirection.PingPongReverse && loopLength > 1;
            bool reversed = clip.Direction is PlayDirection.Reverse or PlayDirection.PingPongReverse;
            CycleBegin = clip.Intro;
            CycleEnd = clip.Intro + (goesBack ? 2 * (loopLength - 1) : loopLength);

            var frames = new List<Frame>(clip.Frames.Items[..clip.Intro]);
            for (int slot = 0; slot < CycleEnd - CycleBegin + (goesBack && repeat > 0 ? 1 : 0); slot++)
            {
                int outward = slot < loopLength ? slot : 2 * (loopLength - 1) - slot;
                frames.Add(clip.Frames[clip.Intro + (reversed ? loopLength - 1 - outward : outward)]);
            }
            if (repeat > 0)
                frames.AddRange(clip.Frames.Items[(clip.Intro + loopLength)..]);
            Frames = frames.ToArray();

            Starts = new long[Frames.Length + 1];
            for (int slot = 0; slot < Frames.Length; slot++)
            {
                // A clip that is too long is refused later. Until then its times must not overflow.
                long duration = Math.Max(1, Math.Min(Frames[slot].Duration.Count, Limits.ClipTime - Starts[slot]));
                Starts[slot + 1] = Starts[slot] + duration;
                HasEvents |= Frames[slot].HasEventsOrSpans;
                HasMoves |= !Frames[slot].Move.IsZero;
            }
            Intro = Starts[CycleBegin];
            Cycle = Starts[CycleEnd] - Intro;
            Cycles = (int)Math.Min(repeat, Limits.ClipTime / Cycle + 1);
            Length = Starts[Frames.Length] + Math.Max(Cycles - 1, 0) * Cycle;
        }

        /// <summary>The frame of each slot.</summary>
        public Frame[] Frames { get; }

        /// <summary>The local time at which each slot starts, and then that at which the last one ends.</summary>
        public long[] Starts { get; }

        /// <summary>The first slot that repeats.</summary>
        public int CycleBegin { get; }

        /// <summary>The slot after the last that repeats.</summary>
        public int CycleEnd { get; }

        /// <summary>How many cycles play; 0 for an endless loop.</summary>
        public int Cycles { get; }

        public bool HasEvents { get; }

        public bool HasMoves { get; }

        /// <summary>How long the intro lasts.</summary>
        public long Intro { get; }

        /// <summary>How long one cycle lasts.</summary>
        public long Cycle { get; }

        /// <summary>The whole of a finite clip, or the intro and one cycle of an endless loop.</summary>
        public long Length { get; }

        public bool Loops => Cycles == 0;

        public int LastSlot => Frames.Length - 1;

        /// <summary>Which cycle a clip time falls in. The intro is in the first, and the tail in the last.</summary>
        public long CycleAt(long time) =>
            Cycles <= 1 || time < Intro + Cycle ? 0 : Math.Min((time - Intro) / Cycle, Cycles - 1);

        /// <summary>Converts clip time to local time.</summary>
        public long Local(long time) => time - CycleAt(time) * Cycle;

        /// <summary>Takes whole cycles off an endless loop's time, until it lies in the first.</summary>
        public long Wrapped(long time) => Loops && time >= Length ? Intro + (time - Intro) % Cycle : time;

        public int SlotAt(long localTime)
        {
            int found = Array.BinarySearch(Starts, 0, Frames.Length, localTime);
            return found >= 0 ? found : ~found - 1;
        }

        /// <summary>The frame that a player would show after a seek to that time.</summary>
        public Frame FrameAt(long time) => Frames[SlotAt(Local(Math.Clamp(Wrapped(time), 0, Length)))];
    }
}
