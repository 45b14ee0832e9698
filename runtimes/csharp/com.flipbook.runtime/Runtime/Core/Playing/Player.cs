#nullable enable
using System;

namespace Flipbook
{
    /// <summary>Plays one clip at a time: it keeps the time, fires the events and gives the pose to draw.</summary>
    public sealed partial class Player : Playhead
    {
        /// <summary>Plays the descriptor's first clip.</summary>
        public Player(Descriptor descriptor)
            : base(descriptor) => Play(default(ClipId));

        /// <summary>Plays that clip, or shows nothing if there is none of that name.</summary>
        public Player(Descriptor descriptor, string clip)
            : base(descriptor) => Play(clip);

        /// <summary>While this is on, steps do nothing.</summary>
        public new bool Paused
        {
            get => now.Paused;
            set => (now.Paused, now.FlicksUntilChange) = (value, 0);
        }

        /// <summary>From -1000 to 1000, kept to six decimals. Below 0 plays backwards.</summary>
        public new double Speed
        {
            get => base.Speed;
            set
            {
                now.FlicksUntilChange = 0;
                now.Speed = double.IsNaN(value) ? 0 : ToMillionths(Math.Clamp(value, -Limits.Speed, Limits.Speed));
                if (now.Speed != 0 && (now.Speed < 0) != now.Backwards)
                    TurnRound();
            }
        }

        /// <summary>Starts a clip, and drops the queue. The current clip just plays on.</summary>
        /// <returns>False for an unknown clip, which changes nothing.</returns>
        public bool Play(string clip) => Play(Descriptor.FindClip(clip));

        /// <inheritdoc cref="Play(string)"/>
        public bool Play(ClipId clip)
        {
            Clip? found = Descriptor.GetClip(clip);
            if (found != null && found != now.Clip)
                StartClip(found);
            return found != null;
        }

        /// <summary>Starts a clip when the current one finishes or, if that loops, ends its cycle.</summary>
        /// <returns>False for an unknown clip, which changes nothing.</returns>
        public bool Queue(string clip) => Queue(Descriptor.FindClip(clip));

        /// <inheritdoc cref="Queue(string)"/>
        public bool Queue(ClipId clip)
        {
            if (Descriptor.GetClip(clip) is not Clip found)
                return false;
            if (now.Clip == null || now.Finished)
                StartClip(found);
            else
                now.QueuedClip = found;
            return true;
        }

        /// <summary>Starts the current clip again.</summary>
        public void Restart()
        {
            if (now.Clip == null)
                return;
            now.SetClip(now.Clip, released: false);
            now.SpansInterrupted = true;
            Rewind();
        }

        /// <summary>Lets a loop end its cycle, play its outro and finish. Starting a clip cancels this.</summary>
        public void Release() => now.SetClip(now.Clip, released: now.Clip != null);

        /// <summary>Jumps without firing events. A loop wraps the time, and a finite clip clamps it.</summary>
        public void Seek(Flicks time) => SeekTo(time.Count);

        /// <summary>Jumps to where that frame first shows. A frame of the outro releases a loop.</summary>
        public void SeekFrame(int frame)
        {
            if (now.Clip is not Clip clip)
                return;
            int count = clip.Frames.Count, loopEnd = count - clip.Outro;
            frame = Math.Clamp(frame, 0, count - 1);
            if (frame >= loopEnd && now.Schedule!.Loops)
                Release();
            Schedule schedule = now.Schedule!;
            if (frame >= loopEnd)
            {
                SeekTo(
                    schedule.Starts[schedule.Frames.Length - (count - frame)] + (schedule.Cycles - 1) * schedule.Cycle
                );
                return;
            }
            // The loop's first cycle starts either in the frames' order or in reverse.
            bool inOrder = schedule.Frames[frame].Index == frame;
            SeekTo(schedule.Starts[inOrder ? frame : clip.Intro + loopEnd - 1 - frame]);
        }

        /// <summary>Mirrors the pose about its pivot.</summary>
        public void SetFlip(bool x, bool y = false) => now.Flips = FlipsOf.Axes(x, y);

        /// <summary>Draws that skin's images, and keeps the time. An empty name gives the original ones.</summary>
        /// <returns>False for an unknown skin, which changes nothing.</returns>
        public bool SetSkin(string skin)
        {
            Skin? found = Descriptor.SkinList.Find(skin);
            if (found == null && !string.IsNullOrEmpty(skin))
                return false;
            now.Skin = found;
            return true;
        }

        /// <summary>Becomes a copy of another, as for rollback. It makes no garbage.</summary>
        public void CopyFrom(Playhead other) => now = (other ?? throw new ArgumentNullException(nameof(other))).now;

        /// <summary>Carries on at the same time in a reloaded descriptor, finding clips and the skin by name.</summary>
        /// <returns>False if the clip is gone. The player then shows nothing until the next <c>Play</c>.</returns>
        public bool Rebind(Descriptor descriptor)
        {
            PlayerState old = now;
            now.Descriptor = descriptor ?? throw new ArgumentNullException(nameof(descriptor));
            now.Skin = descriptor.SkinList.Find(old.Skin?.Name);
            now.QueuedClip = descriptor.ClipList.Find(old.QueuedClip?.Name);
            now.SetClip(descriptor.ClipList.Find(old.Clip?.Name), old.Released);
            if (old.OpenSpans != null)
                now.OpenSpans = FindSameSpans(old.OpenSpans);
            if (now.Clip == null)
            {
                Stop();
                return false;
            }
            if (old.JustStarted)
            {
                Rewind();
                return true;
            }
            SeekTo(old.Time);
            now.FrameEventsPending = old.FrameEventsPending && !now.Finished;
            if (now.Backwards)
                now.Finished = old.Finished && !now.Schedule!.Loops;
            return true;
        }

        internal void SeekTo(long time)
        {
            if (now.Schedule is not Schedule schedule)
                return;
            now.Time = Math.Clamp(schedule.Wrapped(time), 0, schedule.Length - (now.Backwards ? 1 : 0));
            now.FlicksUntilChange = 0;
            now.ShowSlot(schedule.SlotAt(now.LocalTime));
            now.Finished = now.Time == schedule.Length;
            now.JustStarted = now.FrameEventsPending = false;
            now.SpansOutOfDate = true;
        }

        internal void StartClip(Clip clip)
        {
            (now.Clip, now.QueuedClip) = (clip, null);
            Restart();
        }

        /// <summary>Leaves the player without a clip, so that it shows nothing.</summary>
        private void Stop()
        {
            now.SetClip(null, released: false);
            (now.QueuedClip, now.Frame) = (null, null);
            now.Time = now.FlicksUntilChange = 0;
            now.Finished = now.FrameEventsPending = false;
            now.SpansInterrupted = true;
        }

        /// <summary>Goes to where the clip starts, which is its end when playing backwards.</summary>
        private void Rewind()
        {
            SeekTo(now.Backwards ? now.Clip!.Schedule.Length - 1 : 0);
            now.JustStarted = now.FrameEventsPending = true;
        }

        /// <summary>A clip that has just started moves to its other end, and a finished one plays again.</summary>
        private void TurnRound()
        {
            now.Backwards = !now.Backwards;
            if (now.JustStarted && now.Clip != null)
                Rewind();
            else if (now.Finished)
                SeekTo(now.Time);
        }
    }
}
