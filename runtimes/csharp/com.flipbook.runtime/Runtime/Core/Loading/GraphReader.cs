#nullable enable
using System.Collections.Generic;

namespace Flipbook
{
    /// <summary>Reads a descriptor's machine.</summary>
    internal sealed class GraphReader
    {
        // How the file spells the values of each enum, in their order.
        private static readonly string[] Types = { "number", "bool", "trigger" };
        private static readonly string[] Operators = { "==", "!=", "<", "<=", ">", ">=" };
        private static readonly string[] Facings =
        {
            "right",
            "down_right",
            "down",
            "down_left",
            "left",
            "up_left",
            "up",
            "up_right",
        };

        private readonly Names<Parameter> parameters = new("parameter", true);
        private readonly Names<State> states = new("state", true);
        private readonly Names<Clip> clips;

        public GraphReader(Names<Clip> clips) => this.clips = clips;

        public Graph Read(Field field)
        {
            Parameter[] allParameters = parameters.ReadList(field["parameters"], ReadParameter, Limits.Parameters);
            State[] allStates = states.ReadList(field["states"], ReadState, Limits.States);
            State? start = null;
            if (allStates.Length > 0)
                start = field["start"].Exists ? states.Find(field["start"]) : allStates[0];
            return new Graph(
                allParameters,
                allStates,
                start,
                field["transitions"].List(ReadTransition, Limits.Transitions)
            );
        }

        private static Parameter ReadParameter(string name, Field field) =>
            new(name, field.Index)
            {
                Type = (ParameterType)field["type"].OneOf(Types),
                Value = field["value"].Exists ? field["value"].NumberOrFlag() : 0,
                Keep = field["keep"].Time(),
            };

        private State ReadState(string name, Field field)
        {
            var state = new State(name, field.Index);
            if (field["clips"].Exists)
                state.Sides = new(ReadSides(field["clips"]));
            else if (!field["clip"].IsNull)
                state.Clip = clips.Find(field["clip"]);
            if (field["speed"].Exists)
                state.Rate = Playhead.ToMillionths(field["speed"].Number(0, Limits.Speed));
            state.Mirror = field["mirror"].Flag();
            return state;
        }

        private (Facing, Clip)[] ReadSides(Field field)
        {
            var sides = new List<(Facing, Clip)>();
            for (int side = 0; side < Facings.Length; side++)
            {
                if (field[Facings[side]].Exists)
                    sides.Add(((Facing)side, clips.Find(field[Facings[side]])));
            }
            if (sides.Count == 0)
                throw field.Error($"must name a clip for a side, such as right or down_left");
            return sides.ToArray();
        }

        private Transition ReadTransition(Field field)
        {
            State[]? from = field["from"].Exists ? field["from"].List(states.Find, Limits.States) : null;
            State to = states.Find(field["to"]);
            return new Transition(field.Index, from, to, field["when"].List(ReadCondition, Limits.Conditions))
            {
                After = field["after"].Time(),
                AtEnd = field["atEnd"].Flag(),
                Restart = field["restart"].Flag(),
                KeepPhase = field["keepPhase"].Flag(),
                Release = field["release"].Flag(),
                FromFrame = field["fromFrame"].Count(Limits.FramesInClip),
            };
        }

        private Condition ReadCondition(Field field)
        {
            Field[] parts = field.Tuple(3, "[parameter, op, value]");
            var condition = new Condition(
                parameters.Find(parts[0]),
                (ConditionOperator)parts[1].OneOf(Operators),
                parts[2].NumberOrFlag()
            );
            if (
                condition.Parameter.IsTrigger && (condition.Operator != ConditionOperator.Equal || condition.Value != 1)
            )
                throw field.Error($"a trigger can only be tested as == true");
            return condition;
        }
    }
}
