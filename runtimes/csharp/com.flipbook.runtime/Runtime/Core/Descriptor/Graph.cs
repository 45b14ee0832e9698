#nullable enable
using System;

namespace Flipbook
{
    /// <summary>The parameters, states and transitions that a <see cref="Machine"/> runs.</summary>
    public sealed class Graph
    {
        private readonly long[] costs;

        internal Graph(Parameter[] parameters, State[] states, State? start, Transition[] transitions)
        {
            ParameterList = new NamedList<Parameter>(parameters);
            StateList = new NamedList<State>(states);
            Start = start;
            Transitions = new ReadOnlyArray<Transition>(transitions);
            Triggers = Array.FindAll(parameters, parameter => parameter.IsTrigger);
            costs = new long[transitions.Length + 1];
            foreach (Transition transition in transitions)
                costs[transition.Index + 1] = costs[transition.Index] + transition.Cost;
            foreach (State state in states)
                state.PickLeaving(transitions);
        }

        /// <summary>What the game sets.</summary>
        public ReadOnlyArray<Parameter> Parameters => new(ParameterList.Items);

        /// <summary>The states.</summary>
        public ReadOnlyArray<State> States => new(StateList.Items);

        /// <summary>The transitions. The first that holds wins.</summary>
        public ReadOnlyArray<Transition> Transitions { get; }

        /// <summary>The state that a machine starts in; null if there are none.</summary>
        public State? Start { get; }

        internal static Graph Empty { get; } =
            new(Array.Empty<Parameter>(), Array.Empty<State>(), null, Array.Empty<Transition>());

        internal NamedList<Parameter> ParameterList { get; }

        internal NamedList<State> StateList { get; }

        internal Parameter[] Triggers { get; }

        /// <summary>Gives <c>None</c> if there is no such parameter.</summary>
        public ParameterId FindParameter(string name) => (ParameterId)ParameterList.IndexOf(name);

        /// <summary>Gives <c>None</c> if there is no such state.</summary>
        public StateId FindState(string name) => (StateId)StateList.IndexOf(name);

        internal Transition? TransitionAt(int index) =>
            (uint)index < (uint)Transitions.Count ? Transitions[index] : null;

        /// <summary>
        /// What looking at the first transitions takes from a step's budget. Those of other states count too, so that a
        /// huge step runs out at the same instant in every runtime.
        /// </summary>
        internal long CostOfFirst(int count) => costs[count];
    }
}
