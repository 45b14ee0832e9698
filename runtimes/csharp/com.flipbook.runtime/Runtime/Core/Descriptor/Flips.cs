#nullable enable
using System;

namespace Flipbook
{
    /// <summary>The axes on which something is mirrored. Flips combine by XOR.</summary>
    [Flags]
    internal enum Flips
    {
        None = 0,
        X = 1,
        Y = 2,
        Both = X | Y,
    }

    internal static class FlipsOf
    {
        public static Flips Axes(bool x, bool y) => (x ? Flips.X : Flips.None) | (y ? Flips.Y : Flips.None);

        // Enum.HasFlag would make garbage under Mono.
        public static bool HasX(this Flips flips) => (flips & Flips.X) != 0;

        public static bool HasY(this Flips flips) => (flips & Flips.Y) != 0;
    }
}
