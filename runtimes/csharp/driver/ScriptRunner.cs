#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Flipbook.Driver
{
    /// <summary>Carries out the lines of a script, as <c>flipbook-cli play</c> does.</summary>
    internal sealed partial class ScriptRunner
    {
        /// <summary>A line with several commands runs them in this order.</summary>
        private static readonly string[] Commands =
        {
            "trace",
            "listen",
            "reload",
            "restore",
            "speed",
            "paused",
            "play",
            "restart",
            "enter",
            "queue",
            "seek",
            "seekFrame",
            "release",
            "flipX",
            "flipY",
            "skin",
            "wear",
            "hold",
            "set",
            "fire",
            "face",
            "advance",
            "save",
        };

        private readonly Player player;
        private readonly Machine machine;
        private readonly Outfit outfit;
        private readonly List<object?> printed;
        private bool machineRuns, showsDrawList, traces, listens = true;

        public ScriptRunner(Descriptor descriptor, List<object?> printed)
        {
            (player, machine, outfit) = (new Player(descriptor), new Machine(descriptor), new Outfit(descriptor));
            (this.printed, machineRuns) = (printed, HasMachine);
        }

        /// <summary>Is called at the instant of each event, as a game's handler is.</summary>
        public Action<FlipbookEvent>? OnEvent { get; set; }

        private Descriptor Descriptor => player.Descriptor;

        private bool HasMachine => machine.State != StateId.None;

        public void RunLine(object? json)
        {
            JsonObject line = Take<JsonObject>(json, "expected one JSON object, such as {\"advance\": 100}");
            if (line.SortedNames().FirstOrDefault(name => !Commands.Contains(name)) is string unknown)
                throw new ScriptException(
                    $"unknown command {JsonText.Quote(unknown)}; use {string.Join(", ", Commands)}"
                );
            if (line.ContainsKey("play"))
                LeaveMachine();
            foreach (string command in Commands.Where(line.ContainsKey))
                Run(command, line[command]);
        }

        private static T Take<T>(object? value, string otherwise) =>
            value is T taken ? taken : throw new ScriptException(otherwise);

        private static void Require(bool holds, string otherwise)
        {
            if (!holds)
                throw new ScriptException(otherwise);
        }

        /// <summary>Passes a name to a control, which gives false for an unknown one.</summary>
        private static void UseName(string command, object? value, string kind, Func<string, bool> control)
        {
            string name = Take<string>(value, $"\"{command}\" takes the name of a {kind}");
            Require(control(name), NoSuch(kind, name));
        }

        private static string NoSuch(string kind, string name) => $"there is no {kind} named {JsonText.Quote(name)}";

        private static bool FlagOf(string command, object? value) =>
            Take<bool>(value, $"\"{command}\" takes true or false");

        private static double NumberOf(string command, object? value) =>
            Take<double>(value, $"\"{command}\" takes a number");

        private static Flicks TimeOf(string command, object? value)
        {
            Require(NumberOf(command, value) >= 0, $"\"{command}\" takes milliseconds, 0 or more");
            return Flicks.FromMilliseconds(NumberOf(command, value));
        }

        private void Run(string command, object? value)
        {
            if (command is "set" or "fire" or "face" or "enter")
                FeedMachine(command, value);
            else if (command is "trace" or "listen" or "restart" or "release" or "flipX" or "flipY" or "save")
                SetSwitch(command, FlagOf(command, value));
            else if (command == "skin")
                ChooseSkin(value);
            else if (command == "wear")
                WearParts(value);
            else if (command == "hold")
                HoldClips(value);
            else if (command == "reload")
                Reload(value);
            else if (command == "restore")
                Restore(value);
            else if (command == "advance")
                Advance(TimeOf(command, value));
            else
                ControlPlayer(command, value);
        }

        /// <summary>The player carries on from where the machine is, with the script's own flips.</summary>
        private void LeaveMachine()
        {
            if (!machineRuns)
                return;
            machineRuns = false;
            (bool flipX, bool flipY) = (player.FlipX, player.FlipY);
            player.CopyFrom(machine.Player);
            player.SetFlip(flipX, flipY);
        }

        private void SetSwitch(string command, bool on)
        {
            switch (command)
            {
                case "trace":
                    traces = on;
                    break;
                case "listen":
                    listens = on;
                    break;
                case "flipX"
                or "flipY":
                    player.SetFlip(command == "flipX" ? on : player.FlipX, command == "flipY" ? on : player.FlipY);
                    machine.SetFlip(player.FlipX, player.FlipY);
                    break;
                case "release" when on && machineRuns:
                    machine.Release();
                    break;
                case "release" when on:
                    player.Release();
                    break;
                case "restart" when on:
                    player.Restart();
                    machine.Enter(machine.State);
                    break;
                case "save" when on:
                    Save();
                    break;
            }
        }

        private void ControlPlayer(string command, object? value)
        {
            Require(!machineRuns, $"\"{command}\" needs a \"play\" line first, as the state machine is running");
            if (command is "play" or "queue")
                UseName(command, value, "clip", command == "play" ? player.Play : player.Queue);
            else if (command == "seek")
                player.Seek(TimeOf(command, value));
            else if (command == "paused")
                player.Paused = FlagOf(command, value);
            else if (command == "speed")
                player.Speed = NumberOf(command, value);
            else
                player.SeekFrame((int)Math.Clamp(NumberOf(command, value), 0, int.MaxValue));
        }

        private void FeedMachine(string command, object? value)
        {
            Require(HasMachine, $"\"{command}\" needs a state machine, and the descriptor has none");
            if (command == "set")
                SetParameters(
                    Take<JsonObject>(value, "\"set\" takes parameters and their values, such as {\"vx\": 3}")
                );
            else if (command == "enter")
                UseName(command, value, "state", machine.Enter);
            else if (command == "fire")
                UseName(command, value, "trigger", machine.Fire);
            else if (value is List<object?> { Count: 2 } vector && vector[0] is double x && vector[1] is double y)
                machine.Face(x, y);
            else
                throw new ScriptException("\"face\" takes a vector, such as [1, 0]");
        }

        private void SetParameters(JsonObject values)
        {
            foreach (string name in values.SortedNames())
            {
                bool isKnown = values[name] is bool flag
                    ? machine.Set(name, flag)
                    : machine.Set(
                        name,
                        Take<double>(values[name], $"{JsonText.Quote(name)} takes a number, true or false")
                    );
                Require(isKnown, NoSuch("parameter", name));
            }
        }

        private void Advance(Flicks step)
        {
            var line = new PlayLine(Descriptor, traces);
            Action<FlipbookEvent>? handler = listens ? line.Add + OnEvent : null;
            if (machineRuns)
                machine.Advance(step, handler);
            else
                player.Advance(step, handler);
            Require(Descriptor.Clips.Count > 0 || machineRuns, "the descriptor has no clips to play");
            bool draws = showsDrawList || Descriptor.Layers.Count > 0 || Descriptor.Held.Count > 0;
            printed.Add(
                line.ToJson(machineRuns ? machine.Player : player, machineRuns ? machine : null, draws ? outfit : null)
            );
        }
    }
}
