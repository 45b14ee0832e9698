#nullable enable
using System;
using System.Collections;

namespace Flipbook
{
    /// <summary>How a condition compares a parameter with its value.</summary>
    public enum ConditionOperator
    {
        /// <summary><c>==</c></summary>
        Equal,

        /// <summary><c>!=</c></summary>
        NotEqual,

        /// <summary><c>&lt;</c></summary>
        Less,

        /// <summary><c>&lt;=</c></summary>
        LessOrEqual,

        /// <summary><c>&gt;</c></summary>
        Greater,

        /// <summary><c>&gt;=</c></summary>
        GreaterOrEqual,
    }

    /// <summary>One test of a transition.</summary>
    public sealed class Condition
    {
        internal Condition(Parameter parameter, ConditionOperator comparison, double value) =>
            (Parameter, Operator, Value) = (parameter, comparison, value);

        /// <summary>The parameter that it tests.</summary>
        public Parameter Parameter { get; }

        /// <summary>How it compares.</summary>
        public ConditionOperator Operator { get; }

        /// <summary>What it compares the parameter with.</summary>
        public double Value { get; }

        internal bool HoldsFor(double actual) =>
            Operator switch
            {
                ConditionOperator.Equal => actual == Value,
                ConditionOperator.NotEqual => actual != Value,
                ConditionOperator.Less => actual < Value,
                ConditionOperator.LessOrEqual => actual <= Value,
                ConditionOperator.Greater => actual > Value,
                _ => actual >= Value,
            };
    }

    /// <summary>A way from some states to another, and when it is taken.</summary>
    public sealed class Transition
    {
        private readonly BitArray? leaves;

        internal Transition(int index, State[]? from, State to, Condition[] when)
        {
            (Index, To, Conditions) = (index, to, when);
            TestsTrigger = Array.Exists(when, condition => condition.Parameter.IsTrigger);
            Cost = 1 + (from?.Length ?? 0) + when.Length;
            if (from == null)
                return;
            From = new ReadOnlyArray<State>(from);
            leaves = new BitArray(Limits.States);
            foreach (State state in from)
                leaves[state.Index] = true;
        }

        /// <summary>The states that it leaves; null for any.</summary>
        public ReadOnlyArray<State>? From { get; }

        /// <summary>The state that it leads to.</summary>
        public State To { get; }

        /// <summary>Its conditions, which must all hold.</summary>
        public ReadOnlyArray<Condition> When => new(Conditions);

        /// <summary>It waits until the machine has been in the state this long.</summary>
        public Flicks After { get; internal set; }

        /// <summary>It waits until the clip has finished, or a loop ends a cycle.</summary>
        public bool AtEnd { get; internal set; }

        /// <summary>It waits until the clip shows that frame or a later one, or has finished.</summary>
        public int FromFrame { get; internal set; }

        /// <summary>It enters <see cref="To"/> again even if that is the current state.</summary>
        public bool Restart { get; internal set; }

        /// <summary>The new clip starts as far through its cycle as the old one was.</summary>
        public bool KeepPhase { get; internal set; }

        /// <summary>Winning releases the loop, and the state is left once the clip has finished.</summary>
        public bool Release { get; internal set; }

        internal int Index { get; }

        /// <summary>Mono goes through a plain array several times as fast.</summary>
        internal Condition[] Conditions { get; }

        internal bool TestsTrigger { get; }

        internal bool IsTimed => After.Count > 0 || AtEnd || FromFrame > 0;

        /// <summary>What looking at it takes from a step's budget.</summary>
        internal int Cost { get; }

        internal bool Leaves(State? state) => leaves == null || (state != null && leaves[state.Index]);

        internal TransitionEffect EffectIn(StateId state, bool clipHasFinished)
        {
            if (To.Index != (int)state || Restart)
                return Release && !clipHasFinished ? TransitionEffect.WaitsForFinish : TransitionEffect.EntersState;
            // One that holds only for a moment does not block those below it. Otherwise they would be delayed until
            // the next step, and the result would depend on the length of the steps.
            return AtEnd || TestsTrigger ? TransitionEffect.SearchGoesOn : TransitionEffect.KeepsState;
        }
    }
}
