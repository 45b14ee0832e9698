#nullable enable
using System;
using System.Runtime.CompilerServices;

namespace Flipbook
{
    /// <summary>
    /// What can be read of a <see cref="Player"/>. A <see cref="Machine"/> gives only this of its own, as it does the
    /// steering itself.
    /// </summary>
    public abstract class Playhead
    {
        /// <summary>Speeds are kept in millionths, so that scaling time is exact integer arithmetic.</summary>
        internal const int NormalSpeed = 1_000_000;

        internal PlayerState now;

        private protected Playhead(Descriptor descriptor) =>
            now = new PlayerState(descriptor ?? throw new ArgumentNullException(nameof(descriptor)));

        /// <summary>What it plays from.</summary>
        public Descriptor Descriptor => now.Descriptor;

        /// <summary>What to draw.</summary>
        public Pose Pose
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => new(now.Frame, now.Flips, now.Skin);
        }

        /// <summary>The current clip; <c>None</c> if nothing shows.</summary>
        public ClipId Clip => Flipbook.Clip.IdOf(now.Clip);

        /// <summary>The current clip's name; null if nothing shows.</summary>
        public string? ClipName => now.Clip?.Name;

        /// <summary>The index of the frame that shows, in the clip's frames.</summary>
        public int Frame => now.Frame?.Index ?? 0;

        /// <summary>The time since the clip's start. In an endless loop it wraps round with each cycle.</summary>
        public Flicks Time => new(now.Time);

        /// <summary>The time since the frame that shows began.</summary>
        public Flicks TimeInFrame => new(now.Schedule == null ? 0 : now.LocalTime - now.Schedule.Starts[now.Slot]);

        /// <summary>The whole length of a finite clip, or the intro and one cycle of an endless loop.</summary>
        public Flicks Duration => new(now.Schedule?.Length ?? 0);

        /// <summary>From 0 to 1 over <see cref="Duration"/>.</summary>
        public double Progress => now.Schedule == null ? 0 : (double)now.Time / now.Schedule.Length;

        /// <summary>Whether a finite clip has run out.</summary>
        public bool Finished => now.Finished;

        /// <summary>Whether the clip has been released since it started.</summary>
        public bool Released => now.Released;

        /// <summary>Whether steps do nothing.</summary>
        public bool Paused => now.Paused;

        /// <summary>Clip time per unit of time.</summary>
        public double Speed => (double)now.Speed / NormalSpeed;

        /// <summary>The skin; <c>None</c> for the original images.</summary>
        public SkinId Skin => (SkinId)(now.Skin?.Index ?? -1);

        /// <summary>Whether it mirrors its frames in x.</summary>
        public bool FlipX => now.Flips.HasX();

        /// <summary>Whether it mirrors its frames in y.</summary>
        public bool FlipY => now.Flips.HasY();

        internal static int ToMillionths(double speed) =>
            (int)Math.Round(speed * NormalSpeed, MidpointRounding.AwayFromZero);
    }
}
