#nullable enable
using System;

namespace Flipbook
{
    // Sets and reads a machine's parameters, and finds them again after a reload.
    public sealed partial class Machine
    {
        private StoredValue[] parameters;

        /// <summary>Sets a number or a bool. A trigger is fired by 1 and cleared by 0.</summary>
        /// <returns>False for an unknown parameter, which changes nothing.</returns>
        public bool Set(string parameter, double value) => Set(Graph.ParameterList.Find(parameter), value);

        /// <inheritdoc cref="Set(string, double)"/>
        public bool Set(string parameter, bool value) => Set(parameter, value ? 1 : 0);

        /// <inheritdoc cref="Set(string, double)"/>
        public bool Set(ParameterId parameter, double value) => Set(Graph.ParameterList.At((int)parameter), value);

        /// <inheritdoc cref="Set(string, double)"/>
        public bool Set(ParameterId parameter, bool value) => Set(parameter, value ? 1 : 0);

        /// <summary>Fires a trigger.</summary>
        /// <returns>False if there is no such trigger.</returns>
        public bool Fire(string trigger) => Fire(Graph.FindParameter(trigger));

        /// <inheritdoc cref="Fire(string)"/>
        public bool Fire(ParameterId trigger) =>
            Graph.ParameterList.At((int)trigger) is { IsTrigger: true } found && Set(found, 1);

        /// <summary>A parameter's value; 0 for an unknown one. A trigger is 1 until it is used or expires.</summary>
        public double Value(string parameter) => Value(Graph.FindParameter(parameter));

        /// <inheritdoc cref="Value(string)"/>
        public double Value(ParameterId parameter) =>
            Graph.ParameterList.At((int)parameter) is Parameter found ? ValueOf(found) : 0;

        private static StoredValue[] FirstValuesOf(Graph graph) =>
            Array.ConvertAll(
                graph.Parameters.Items,
                each => new StoredValue { Value = each.IsTrigger ? 0 : each.Value }
            );

        private double ValueOf(Parameter parameter)
        {
            double stored = parameters[parameter.Index].Value;
            return parameter.IsTrigger ? (stored > 0 ? 1 : 0) : stored;
        }

        private bool Set(Parameter? parameter, double value)
        {
            if (parameter == null)
                return false;
            if (parameter.Type != ParameterType.Number)
                value = value != 0 ? 1 : 0;
            now.NeedsCheck |= value != ValueOf(parameter);
            if (parameter.IsTrigger && value != 0)
            {
                // A trigger still holds at the very end of its keep, hence the extra flick.
                value = parameter.Keep.Count + 1;
                now.TriggersMayHold = true;
            }
            parameters[parameter.Index] = new StoredValue { Value = value, IsSet = true };
            return true;
        }

        /// <summary>Counts time in the state, and lets the triggers expire. The clip is moved separately.</summary>
        private void PassTime(long time)
        {
            now.TimeInState = Math.Min(now.TimeInState + time, Limits.LongestTime);
            if (now.TriggersMayHold)
                AgeTriggers(time);
        }

        private void AgeTriggers(long time)
        {
            now.TriggersMayHold = false;
            foreach (Parameter trigger in Graph.Triggers)
                now.TriggersMayHold |= (parameters[trigger.Index].Value -= time) > 0;
        }

        /// <summary>Keeps the values that the game has set. The others follow the new descriptor.</summary>
        private void RebindParameters(Graph old)
        {
            StoredValue[] kept = parameters;
            parameters = FirstValuesOf(Graph);
            foreach (Parameter each in old.Parameters)
            {
                if (
                    kept[each.Index].IsSet
                    && Graph.ParameterList.Find(each.Name) is Parameter same
                    && same.Type == each.Type
                )
                    parameters[same.Index] = kept[each.Index];
            }
        }

        private struct StoredValue
        {
            /// <summary>For a trigger, the flicks left until it expires.</summary>
            public double Value;

            /// <summary>The game has set it, so it is saved, and outlasts a reload.</summary>
            public bool IsSet;
        }
    }
}
