#nullable enable
using System;
using System.Collections.Generic;

namespace Flipbook.Tests
{
    internal static class Expect
    {
        public static void Equal<T>(T actual, T expected)
        {
            if (!EqualityComparer<T>.Default.Equals(actual, expected))
                throw new InvalidOperationException($"got {actual}, and expected {expected}");
        }

        public static void True(bool holds) => Equal(holds, true);

        public static void False(bool holds) => Equal(holds, false);

        public static void Near(double actual, double expected) =>
            Equal(Math.Abs(actual - expected) < 1e-4 ? expected : actual, expected);

        public static void Items<T>(IEnumerable<T> actual, params T[] expected) =>
            Equal(string.Join(" | ", actual), string.Join(" | ", expected));

        /// <summary>Gives the message.</summary>
        public static string Throws<T>(Action action)
            where T : Exception
        {
            try
            {
                action();
            }
            catch (T thrown)
            {
                return thrown.Message;
            }
            throw new InvalidOperationException($"expected a {typeof(T).Name}");
        }

        /// <summary>The first run may fill lists and caches.</summary>
        public static void NoGarbage(Action action)
        {
            Equal(BytesOfSecondRun(action), 0);
            True(BytesOfSecondRun(() => GC.KeepAlive(new object())) > 0);
        }

        private static long BytesOfSecondRun(Action action)
        {
            action();
            long before = GC.GetAllocatedBytesForCurrentThread();
            action();
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
