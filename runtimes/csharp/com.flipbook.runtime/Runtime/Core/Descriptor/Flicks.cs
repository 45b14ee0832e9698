#nullable enable
using System;
using System.Globalization;

namespace Flipbook
{
    /// <summary>
    /// Time, in a unit that divides a millisecond and every common frame rate, so nothing drifts.
    /// </summary>
    public readonly struct Flicks : IEquatable<Flicks>, IComparable<Flicks>
    {
        /// <summary>How many flicks make a second.</summary>
        public const long PerSecond = 705_600_000;

        private const long PerMillisecond = PerSecond / 1000;

        /// <summary>A time of that many flicks.</summary>
        public Flicks(long count) => Count = count;

        /// <summary>The number of flicks.</summary>
        public long Count { get; }

        /// <summary>The time in seconds.</summary>
        public double Seconds => (double)Count / PerSecond;

        /// <summary>The time in milliseconds.</summary>
        public double Milliseconds => (double)Count / PerMillisecond;

        /// <summary>
        /// Rounds to the nearest flick. Not-a-number gives 0, and huge values stop at about a century.
        /// </summary>
        public static Flicks FromSeconds(double seconds) => new(Round(seconds * PerSecond));

        /// <inheritdoc cref="FromSeconds"/>
        public static Flicks FromMilliseconds(double milliseconds) => new(Round(milliseconds * PerMillisecond));

        /// <summary>Rounds to the nearest flick. Huge values stop at about a century.</summary>
        public static Flicks FromTimeSpan(TimeSpan time)
        {
            // 25 ticks are exactly 1,764 flicks.
            const long Ticks = 25, SameInFlicks = 1764, MostTicks = Limits.LongestTime / SameInFlicks * Ticks;
            long size = Math.Abs(Math.Clamp(time.Ticks, -MostTicks, MostTicks));
            long flicks = size / Ticks * SameInFlicks + (size % Ticks * SameInFlicks + Ticks / 2) / Ticks;
            return new Flicks(time.Ticks < 0 ? -flicks : flicks);
        }

        /// <summary>The sum of two times.</summary>
        public static Flicks operator +(Flicks left, Flicks right) => new(left.Count + right.Count);

        /// <summary>The difference of two times.</summary>
        public static Flicks operator -(Flicks left, Flicks right) => new(left.Count - right.Count);

        /// <summary>Compares two times.</summary>
        public static bool operator ==(Flicks left, Flicks right) => left.Count == right.Count;

        /// <summary>Compares two times.</summary>
        public static bool operator !=(Flicks left, Flicks right) => left.Count != right.Count;

        /// <summary>Compares two times.</summary>
        public static bool operator <(Flicks left, Flicks right) => left.Count < right.Count;

        /// <summary>Compares two times.</summary>
        public static bool operator <=(Flicks left, Flicks right) => left.Count <= right.Count;

        /// <summary>Compares two times.</summary>
        public static bool operator >(Flicks left, Flicks right) => left.Count > right.Count;

        /// <summary>Compares two times.</summary>
        public static bool operator >=(Flicks left, Flicks right) => left.Count >= right.Count;

        /// <inheritdoc/>
        public int CompareTo(Flicks other) => Count.CompareTo(other.Count);

        /// <inheritdoc/>
        public bool Equals(Flicks other) => Count == other.Count;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Flicks other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Count.GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => Milliseconds.ToString(CultureInfo.InvariantCulture) + " ms";

        /// <summary>Rounds halves away from zero.</summary>
        internal static long Round(double flicks)
        {
            if (flicks > -Limits.LongestTime && flicks < Limits.LongestTime)
            {
                long halves = (long)(flicks * 2);
                return halves - halves / 2;
            }
            return double.IsNaN(flicks) ? 0
                : flicks < 0 ? -Limits.LongestTime
                : Limits.LongestTime;
        }
    }
}
