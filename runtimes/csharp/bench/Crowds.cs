#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Flipbook.Bench
{
    /// <summary>
    /// Each method makes the sprites of a row, out of step with each other, and gives what a tick does.
    /// </summary>
    internal static class Crowds
    {
        public const int Size = 5000;

        /// <summary>Stands for the game's sprite batch, so that no row's result can be optimized away.</summary>
        private static readonly RectI[] Batch = new RectI[Size];

        /// <summary>A game learns the length of a tick only as it runs.</summary>
        private static double TickSeconds { get; set; } = 1 / 60.0;

        public static Action ByHand(Descriptor hero)
        {
            Clip run = hero.GetClip(hero.FindClip("run"))!;
            RectI[] rects = run.Frames.Select(frame => hero.Sprites[frame.Sprite].Rect).ToArray();
            double[] durations = run.Frames.Select(frame => frame.Duration.Seconds).ToArray();
            FrameTimer[] timers = Make(() => new FrameTimer(rects, durations), (timer, phase) => timer.Advance(phase));
            return () =>
            {
                for (int index = 0; index < Size; index++)
                {
                    timers[index].Advance(TickSeconds);
                    Batch[index] = timers[index].Rect;
                }
            };
        }

        public static Action Players(Descriptor hero, bool withEvents)
        {
            Player[] players = Make(() => new Player(hero, "run"), (player, phase) => player.Advance(phase));
            Action<FlipbookEvent>? onEvent = withEvents ? new EventCounter().Add : null;
            return () =>
            {
                for (int index = 0; index < Size; index++)
                {
                    players[index].Advance(TickSeconds, onEvent);
                    Batch[index] = players[index].Pose.Rect;
                }
            };
        }

        /// <summary>Each runs for two seconds, then stands for two.</summary>
        public static Action Machines(Descriptor hero)
        {
            Machine[] machines = Make(() => new Machine(hero), (machine, phase) => machine.Advance(phase));
            Action<FlipbookEvent> onEvent = new EventCounter().Add;
            ParameterId speed = hero.Machine.FindParameter("speed");
            int tick = 0;
            return () =>
            {
                tick++;
                for (int index = 0; index < Size; index++)
                {
                    machines[index].Set(speed, (tick + index) / 120 % 2);
                    machines[index].Advance(TickSeconds, onEvent);
                    Batch[index] = machines[index].Pose.Rect;
                }
            };
        }

        /// <summary>Each also turns round every second, and lists its four layers and its torch.</summary>
        public static Action Dressed(Descriptor knight)
        {
            Machine[] machines = Make(() => new Machine(knight), (machine, phase) => machine.Advance(phase));
            Outfit[] outfits = Array.ConvertAll(machines, _ => new Outfit(knight));
            Action<FlipbookEvent> onEvent = new EventCounter().Add;
            ParameterId speed = knight.Machine.FindParameter("speed");
            var items = new List<DrawItem>();
            int tick = 0;
            return () =>
            {
                tick++;
                for (int index = 0; index < Size; index++)
                {
                    machines[index].Set(speed, (tick + index) / 120 % 2);
                    machines[index].Face((tick + index) / 60 % 2 - 0.5, 0.1);
                    machines[index].Advance(TickSeconds, onEvent);
                    foreach (DrawItem item in outfits[index].DrawList(machines[index].Player, items))
                        Batch[index] = item.Rect;
                }
            };
        }

        private static T[] Make<T>(Func<T> make, Action<T, double> advance)
        {
            var random = new Random(1);
            T[] all = Enumerable.Range(0, Size).Select(_ => make()).ToArray();
            foreach (T each in all)
                advance(each, random.NextDouble());
            return all;
        }

        /// <summary>What a game without Flipbook would write.</summary>
        private sealed class FrameTimer
        {
            private readonly RectI[] rects;
            private readonly double[] durations;
            private double time;
            private int frame;

            public FrameTimer(RectI[] rects, double[] durations) => (this.rects, this.durations) = (rects, durations);

            public RectI Rect => rects[frame];

            public void Advance(double seconds)
            {
                for (time += seconds; time >= durations[frame]; frame = (frame + 1) % rects.Length)
                    time -= durations[frame];
            }
        }

        private sealed class EventCounter
        {
            public long Count { get; private set; }

            public void Add(FlipbookEvent fired) => Count += fired.Count;
        }
    }
}
