#nullable enable
using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Flipbook.Bench
{
    /// <summary>Times 5,000 sprites beside a frame timer that is written by hand, and counts their garbage.</summary>
    internal static class Program
    {
        private const int Rounds = 7, TicksBetweenLooks = 60;

        /// <summary>Long enough for the coarse clock of a process's processor time.</summary>
        private static readonly TimeSpan RoundTime = TimeSpan.FromSeconds(0.25);

        private static int Main(string[] arguments)
        {
            CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            var hero = Descriptor.Load(Path.Combine(arguments[0], "hero.json"));
            var knight = Descriptor.Load(Path.Combine(arguments[0], "knight.json"));
            (string Name, Action Tick, double MostRatio)[] rows =
            {
                ("a frame timer, by hand", Crowds.ByHand(hero), 1),
                ("Player and its pose", Crowds.Players(hero, withEvents: false), 5),
                ("the same, with events", Crowds.Players(hero, withEvents: true), 8),
                ("Machine: Set, events and pose", Crowds.Machines(hero), 25),
                ("the same, with Face and 5 pictures", Crowds.Dressed(knight), 180),
            };
            // The rows take turns, and each keeps its best round.
            double[][] rounds = Enumerable
                .Range(0, Rounds)
                .Select(_ => Array.ConvertAll(rows, row => TimeOf(row.Tick)))
                .ToArray();

            Console.WriteLine(
                $"C# under {(Type.GetType("Mono.Runtime") != null ? "Mono" : ".NET")}, {Crowds.Size} sprites at 60 Hz"
            );
            Console.WriteLine($"{"",-36}{"ms a tick",10}{"ns each",9}{"ratio",7}{"limit",7}{"bytes a tick",14}");
            bool passes = true;
            for (int row = 0; row < rows.Length; row++)
            {
                double time = rounds.Min(round => round[row]), ratio = time / rounds.Min(round => round[0]);
                double bytes = GarbageOf(rows[row].Tick);
                double each = time * 1e6 / Crowds.Size, limit = rows[row].MostRatio;
                Console.WriteLine($"{rows[row].Name,-36}{time,10:F3}{each,9:F1}{ratio,7:F1}{limit,7}{bytes,14}");
                passes &= bytes == 0 && ratio <= limit;
            }
            if (!passes)
                Console.Error.WriteLine("A row makes garbage, or is over its limit.");
            return passes ? 0 : 1;
        }

        private static TimeSpan ProcessorTime()
        {
            using var process = Process.GetCurrentProcess();
            return process.TotalProcessorTime;
        }

        /// <summary>In milliseconds a tick.</summary>
        private static double TimeOf(Action tick)
        {
            TimeSpan start = ProcessorTime();
            var clock = Stopwatch.StartNew();
            int ticks = 0;
            // Reading the processor time is slow, so the plain clock says when it is worth a look.
            for (int looks = 1; ; looks++)
            {
                for (; clock.Elapsed < RoundTime * looks / 4; ticks += TicksBetweenLooks)
                    Repeat(tick, TicksBetweenLooks);
                TimeSpan spent = ProcessorTime() - start;
                if (spent >= RoundTime)
                    return spent.TotalMilliseconds / ticks;
            }
        }

        private static double GarbageOf(Action tick)
        {
            const int Ticks = 300;
            long before = GC.GetAllocatedBytesForCurrentThread();
            Repeat(tick, Ticks);
            return (double)(GC.GetAllocatedBytesForCurrentThread() - before) / Ticks;
        }

        private static void Repeat(Action tick, int times)
        {
            for (; times > 0; times--)
                tick();
        }
    }
}
