#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIns
{
    /// <summary>Does what Unity does with a scene, as far as the package relies on it.</summary>
    public static class Scene
    {
        private const BindingFlags Members = BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.Public;

        private static readonly List<Action> Updates = new(), LateUpdates = new();
        private static int objectsStarted;

        /// <summary>What was written to the console.</summary>
        public static List<string> Log { get; } = new();

        internal static List<Object> Objects { get; } = new();

        /// <summary>Copies an object and its children, with their serialized fields.</summary>
        public static GameObject Instantiate(GameObject original)
        {
            var copy = new GameObject(original.name);
            foreach (Component each in original.Components.Where(each => each is not Transform))
            {
                var added = (Component)Activator.CreateInstance(each.GetType())!;
                added.gameObject = copy;
                copy.Components.Add(added);
                CopySerialized(each, added);
                if (each is SpriteRenderer renderer)
                    (((SpriteRenderer)added).sprite, ((Renderer)added).sortingOrder) = (
                        renderer.sprite,
                        renderer.sortingOrder
                    );
            }
            foreach (Transform child in original.transform.Children)
                Instantiate(child.gameObject).transform.SetParent(copy.transform, false);
            return copy;
        }

        /// <summary>Loads one object's serialized fields into another.</summary>
        public static void CopySerialized(Object from, Object to)
        {
            foreach (
                FieldInfo field in from.GetType()
                    .GetFields(Members)
                    .Where(field => field.IsDefined(typeof(SerializeField)))
            )
                field.SetValue(to, field.GetValue(from));
            (to as ISerializationCallbackReceiver)?.OnAfterDeserialize();
        }

        /// <summary>Changes a serialized field, as the inspector does.</summary>
        public static void Edit(Object target, string field, object? value)
        {
            target.GetType().GetField(field, Members)!.SetValue(target, value);
            MessageOf(target, "OnValidate")?.Invoke();
        }

        /// <summary>Runs one frame of the game.</summary>
        public static void Tick(float seconds)
        {
            Time.unscaledDeltaTime = seconds;
            for (; objectsStarted < Objects.Count; objectsStarted++)
            {
                if (Objects[objectsStarted] is not MonoBehaviour script)
                    continue;
                MessageOf(script, "Start")?.Invoke();
                if (MessageOf(script, "Update") is Action update)
                    Updates.Add(update);
                if (MessageOf(script, "LateUpdate") is Action lateUpdate)
                    LateUpdates.Add(lateUpdate);
            }
            Updates.ForEach(update => update());
            LateUpdates.ForEach(update => update());
        }

        internal static void Clear()
        {
            Objects.Clear();
            Log.Clear();
            Updates.Clear();
            LateUpdates.Clear();
            (objectsStarted, Time.timeScale) = (0, 1);
        }

        private static Action? MessageOf(Object target, string name) =>
            (Action?)target.GetType().GetMethod(name, Members)?.CreateDelegate(typeof(Action), target);
    }
}
