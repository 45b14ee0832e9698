#nullable enable
using System;

namespace Flipbook
{
    // Saves and restores a player. Only what a game could notice is saved, whichever shortcuts the steps took.
    public sealed partial class Player
    {
        /// <summary>No saved player is longer. A later version may raise it.</summary>
        public const int MostSavedBytes = 128;

        [Flags]
        private enum Saved
        {
            None = 0,
            Clip = 1 << 0,
            QueuedClip = 1 << 1,
            Skin = 1 << 2,
            OpenSpans = 1 << 3,
            SpansInterrupted = 1 << 4,
            JustStarted = 1 << 5,
            FrameEventsPending = 1 << 6,
            Finished = 1 << 7,
            Released = 1 << 8,
            Paused = 1 << 9,
            Backwards = 1 << 10,
            FlipX = 1 << 11,
            FlipY = 1 << 12,
            All = (1 << 13) - 1,
            NeedingAClip = QueuedClip | JustStarted | FrameEventsPending | Finished | Released,
        }

        /// <summary>All that it remembers, for a save game or the network. Every runtime reads these bytes.</summary>
        public byte[] Save()
        {
            Span<byte> room = stackalloc byte[MostSavedBytes];
            return room[..Save(room)].ToArray();
        }

        /// <summary>Saves without garbage, and gives the number of bytes.</summary>
        /// <exception cref="ArgumentException">They do not fit. <see cref="MostSavedBytes"/> always do.</exception>
        public int Save(Span<byte> destination)
        {
            var writer = new SavedWriter(destination, SavedKind.Player);
            Write(ref writer);
            return writer.Finish();
        }

        /// <summary>Becomes the player that was saved, finding everything by name. It fires nothing.</summary>
        public RestoreResult Restore(ReadOnlySpan<byte> bytes)
        {
            PlayerState before = now;
            var reader = new SavedReader(bytes, SavedKind.Player);
            if (!Read(ref reader))
                reader.Refuse(RestoreProblem.MissingClip);
            RestoreResult result = reader.Finish();
            if (!result.Succeeded)
                now = before;
            return result;
        }

        internal void Write(ref SavedWriter writer)
        {
            static Saved If(bool holds, Saved flag) => holds ? flag : Saved.None;
            Saved flags =
                If(now.Clip != null, Saved.Clip | If(now.JustStarted, Saved.JustStarted))
                | If(now.QueuedClip != null, Saved.QueuedClip)
                | If(now.Skin != null, Saved.Skin)
                | If(now.OpenSpans != null, Saved.OpenSpans | If(now.SpansInterrupted, Saved.SpansInterrupted))
                | If(now.FrameEventsPending, Saved.FrameEventsPending)
                | If(now.Finished, Saved.Finished)
                | If(now.Released, Saved.Released)
                | If(now.Paused, Saved.Paused)
                | If(now.Backwards, Saved.Backwards)
                | If(FlipX, Saved.FlipX)
                | If(FlipY, Saved.FlipY);
            writer.Number(2, (int)flags);
            writer.Number(4, Math.Abs(now.Speed));
            writer.Number(4, now.SpeedRemainder);
            if (now.Clip != null)
            {
                writer.Key(now.Clip.Key);
                writer.Number(8, now.Time);
            }
            if (now.QueuedClip != null)
                writer.Key(now.QueuedClip.Key);
            if (now.Skin != null)
                writer.Key(now.Skin.Key);
            if (now.OpenSpans != null)
            {
                writer.Key(now.OpenSpans.Clip.Key);
                writer.Number(4, now.OpenSpans.Index);
                writer.Key(now.OpenSpans.SpansKey);
            }
        }

        /// <summary>If the saved clip is missing, it returns false and the player shows nothing.</summary>
        internal bool Read(ref SavedReader reader)
        {
            var flags = (Saved)reader.UpTo((int)Saved.All, 2);
            bool Has(Saved flag) => (flags & flag) != 0;
            reader.Require(Has(Saved.Clip) || !Has(Saved.NeedingAClip));
            now = new PlayerState(Descriptor)
            {
                SpansInterrupted = Has(Saved.SpansInterrupted),
                JustStarted = Has(Saved.JustStarted),
                FrameEventsPending = Has(Saved.FrameEventsPending),
                Finished = Has(Saved.Finished),
                Released = Has(Saved.Released),
                Paused = Has(Saved.Paused),
                Backwards = Has(Saved.Backwards),
                Flips = FlipsOf.Axes(Has(Saved.FlipX), Has(Saved.FlipY)),
                Speed = (int)reader.UpTo(Limits.Speed * NormalSpeed, 4) * (Has(Saved.Backwards) ? -1 : 1),
                SpeedRemainder = (int)reader.UpTo(NormalSpeed - 1, 4),
            };
            if (Has(Saved.Clip))
            {
                now.Clip = Descriptor.ClipList.FindByKey(reader.Key());
                now.Time = reader.UpTo(Limits.LongestTime, 8);
            }
            if (Has(Saved.QueuedClip))
                now.QueuedClip = reader.Entry(Descriptor.ClipList, RestoreProblem.MissingClip);
            if (Has(Saved.Skin))
                now.Skin = reader.Entry(Descriptor.SkinList, RestoreProblem.MissingSkin);
            if (Has(Saved.OpenSpans))
                now.OpenSpans = IfItHasSpans(ReadOpenSpans(ref reader));
            // The clip may have changed since, just as after a reload.
            return Rebind(Descriptor) || !Has(Saved.Clip);
        }

        /// <summary>If the frame that listed the open spans has changed, the first with the same list serves.</summary>
        private Frame? ReadOpenSpans(ref SavedReader reader)
        {
            Clip? clip = Descriptor.ClipList.FindByKey(reader.Key());
            int index = (int)reader.UpTo(int.MaxValue, 4);
            ulong key = reader.Key();
            Frame? samePlace = clip?.FrameAt(index);
            return samePlace?.SpansKey == key ? samePlace : Descriptor.FindFrame(frame => frame.SpansKey == key);
        }
    }
}
