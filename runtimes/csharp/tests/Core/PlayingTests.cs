#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Flipbook.Tests
{
    /// <summary>The parts of the interface that the driver does not reach.</summary>
    internal static class PlayingTests
    {
        public static void TakesSecondsAndTimeSpans()
        {
            var player = new Player(Descriptor.Parse(Samples.Small), "swing");
            player.Advance(0.05);
            player.Advance(TimeSpan.FromMilliseconds(50));
            player.Advance(double.NaN);
            player.Advance(-1);
            Expect.Equal((player.Frame, player.Time), (1, Flicks.FromMilliseconds(100)));
            Expect.Near(player.Progress, 100 / 350.0);
            Expect.Equal(Flicks.FromTimeSpan(new TimeSpan(-1)).Count, -71);
            Expect.Near(
                Flicks.FromTimeSpan(TimeSpan.MaxValue).Seconds,
                Flicks.FromSeconds(double.PositiveInfinity).Seconds
            );
        }

        public static void APoseFindsItsDataByName()
        {
            Pose pose = Descriptor.Parse(Samples.Small).PoseOf((ClipId)1, 1, flipX: true, skin: 0);
            Expect.Equal((pose.Image, pose.Dest), (1, new RectF(-5.5f, -12, 10, 12)));
            Expect.Equal(pose.Box("hit"), new RectF(-9.5f, -14, 6, 8));
            Expect.Equal(pose.Point("hand"), new PointF(-5.5f, -8));
            Expect.Equal((pose.Number("strike"), pose.Number("sound", 3)), (12, 3));
            Expect.Equal((pose.Text("sound"), pose.Text("strike", "none")), ("clang", "none"));
            Expect.True(pose.Box("hand") == null && default(Pose).Point("hand") == null && default(Pose).Rect.IsEmpty);
        }

        public static void ACopyGoesOnAsTheOriginalWould()
        {
            Machine machine = new(Samples.Load("knight")), copy = new(Samples.Load("hero"));
            machine.Set("speed", 1);
            machine.Advance(0.13);
            machine.Fire("attack");
            copy.CopyFrom(machine);
            machine.Advance(0.01);
            Expect.Equal(copy.Value("attack"), 1);
            copy.Advance(0.01);
            Expect.Equal(copy.StateName, "attack");
            Expect.Items(copy.Save(), machine.Save());
        }

        public static void AnOutfitsCopyIsItsOwn()
        {
            Outfit outfit = new(Samples.Load("knight")), copy = new(Samples.Load("hero"));
            outfit.Wear("hat", "wizard");
            copy.CopyFrom(outfit);
            outfit.Wear("hat", "");
            outfit.Hold("torch", ClipId.None);
            Expect.Equal((copy.Worn("hat"), outfit.Worn("hat"), copy.Worn("tail")), ("wizard", "", ""));
            Expect.Equal((copy.Held("torch"), outfit.Held("torch")), (copy.Descriptor.FindClip("torch"), ClipId.None));
        }

        public static void SaysWhyATransitionIsNotTaken()
        {
            var machine = new Machine(Descriptor.Parse(Samples.Small));
            ReadOnlyArray<Transition> all = machine.Descriptor.Machine.Transitions;
            TransitionStatus back = machine.Status(all[0]), attack = machine.Status(all[1]);
            Expect.Equal((back.From, back.AtEnd, attack.From, attack.When), (false, false, true, false));
            machine.Fire("attack");
            Expect.Equal(machine.Winner(), (1, TransitionEffect.EntersState));
            Expect.True(machine.Status(all[1]).Holds);
        }

        public static void SavesTheBytesOfTheManual()
        {
            var player = new Player(Samples.Load("hero"), "run");
            player.Advance(0.15);
            Expect.Equal(
                BitConverter.ToString(player.Save()).Replace("-", "", StringComparison.Ordinal),
                "46425001010040420F00000000004A5AC56019A8B28980FD4E0600000000E45529C1"
            );
            Expect.Throws<ArgumentException>(() => player.Save(new byte[33]));
            Expect.Equal(player.Restore(null).Problem, RestoreProblem.Damaged);
        }

        public static void TheLargestMachineFitsItsRoom()
        {
            string[] names = Enumerable.Range(0, 128).Select(index => new string('p', index + 1)).ToArray();
            string parameters = string.Join(
                ",",
                names.Skip(1).Select(name => $"{{'name': '{name}', 'type': 'number'}}")
            );
            var machine = new Machine(
                Descriptor.Parse(Samples.SmallWith("{'name': 'speed', 'type': 'number'}", parameters))
            );
            Expect.True(names.Skip(1).All(name => machine.Set(name, 2)) && machine.Fire("attack"));
            var restored = new Machine(machine.Descriptor);
            Expect.True(restored.Restore(machine.Save()).Succeeded);
            Expect.Equal((restored.Value(names[^1]), restored.Value("attack")), (2, 1));
        }

        public static void PlaysOnAfterAHandlerHasThrown()
        {
            var machine = new Machine(Descriptor.Parse(Samples.Small));
            machine.Fire("attack");
            Expect.Throws<FormatException>(() => machine.Advance(0.2, _ => throw new FormatException()));
            machine.Advance(0.2);
            Expect.Equal((machine.StateName, machine.Player.Frame), ("swing", 1));
        }

        public static void ATickMakesNoGarbage()
        {
            foreach (
                Descriptor descriptor in new[]
                {
                    Samples.Load("knight"),
                    Samples.Load("hero"),
                    Descriptor.Parse(Samples.Small),
                }
            )
            {
                (Machine machine, Machine copy, Player player) = (new(descriptor), new(descriptor), new(descriptor));
                (Outfit outfit, Outfit outfitCopy, List<DrawItem> items) = (new(descriptor), new(descriptor), new());
                byte[] room = new byte[Machine.MostSavedBytes];
                int events = 0, found = 0;
                Action<FlipbookEvent> onEvent = _ => events++;
                Expect.NoGarbage(() =>
                {
                    for (int tick = 0; tick < 600; tick++)
                    {
                        machine.Set("speed", tick / 50 % 2);
                        machine.Face(Math.Cos(tick / 20.0), Math.Sin(tick / 20.0));
                        _ =
                            tick % 130 == 0
                            && machine.Fire("attack") | outfit.Wear("hat", "wizard") | outfit.Hold("torch", "torch");
                        machine.Advance(tick % 299 == 0 ? 60 : 1 / 60.0, onEvent);
                        player.Play((ClipId)(tick / 40 % descriptor.Clips.Count));
                        player.Speed = tick / 100 - 2;
                        player.Advance(1 / 60.0, onEvent);
                        found += outfit.DrawList(machine.Player, items).Count + machine.Winner().Transition;
                        found += machine.Pose.Box("hit") != null ? (int)machine.Pose.Number("strike") : 0;
                        foreach (NamedPoint point in machine.Pose.Points)
                            found += point.Name.Length;
                        copy.CopyFrom(machine);
                        outfitCopy.CopyFrom(outfit);
                        found += machine.Save(room) + player.Save(room) + outfit.Save(room);
                    }
                });
                Expect.True(events > 50 && found > 0);
            }
        }
    }
}
