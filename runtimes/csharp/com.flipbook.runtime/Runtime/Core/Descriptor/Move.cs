#nullable enable
using System;

namespace Flipbook
{
    /// <summary>
    /// Root motion in pixels, with y down. It is kept to six decimals, so that sums do not depend on their order.
    /// </summary>
    public readonly struct Move
    {
        internal Move(double x, double y) => (X, Y) = (x, y);

        /// <summary>How far right the object moves.</summary>
        public double X { get; }

        /// <summary>How far down the object moves.</summary>
        public double Y { get; }

        internal bool IsZero => X == 0 && Y == 0;
    }

    /// <summary>Counts whole millionths of a pixel. Doubles hold those exactly up to 9e9 pixels.</summary>
    internal readonly struct MoveSum
    {
        private const double Scale = 1e6;

        private readonly double x, y;

        private MoveSum(double x, double y) => (this.x, this.y) = (x, y);

        public Move Total => new(x / Scale, y / Scale);

        public MoveSum Plus(Move move, long times = 1) =>
            new(x + Millionths(move.X) * times, y + Millionths(move.Y) * times);

        private static double Millionths(double pixels) => Math.Round(pixels * Scale, MidpointRounding.AwayFromZero);
    }
}
