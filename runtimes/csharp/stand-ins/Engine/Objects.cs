#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class Object
    {
        public Object() => StandIns.Scene.Objects.Add(this);

        public string name { get; set; } = "";

        internal bool IsDestroyed { get; set; }

        /// <summary>As in Unity, a destroyed object equals null.</summary>
        public static bool operator ==(Object? x, Object? y) => ReferenceEquals(Alive(x), Alive(y));

        public static bool operator !=(Object? x, Object? y) => !(x == y);

        public override bool Equals(object? other) => ReferenceEquals(this, other);

        public override int GetHashCode() => base.GetHashCode();

        private static Object? Alive(Object? each) => each is { IsDestroyed: false } ? each : null;
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>()
            where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public sealed class GameObject : Object
    {
        public GameObject(string name) => (this.name, transform) = (name, AddComponent<Transform>());

        public Transform transform { get; }

        public int layer { get; set; }

        internal List<Component> Components { get; } = new();

        public T AddComponent<T>()
            where T : Component
        {
            T component = Activator.CreateInstance<T>();
            component.gameObject = this;
            Components.Add(component);
            return component;
        }

        public T GetComponent<T>() => Components.OfType<T>().FirstOrDefault()!;
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; } = null!;

        public Transform transform => gameObject.transform;

        public T GetComponent<T>() => gameObject.GetComponent<T>();

        public void GetComponentsInChildren<T>(bool includeInactive, List<T> result)
        {
            static IEnumerable<T> Below(Transform top) =>
                top.gameObject.Components.OfType<T>().Concat(top.Children.SelectMany(Below));
            result.Clear();
            result.AddRange(Below(transform));
        }
    }

    public class Behaviour : Component { }

    public class MonoBehaviour : Behaviour { }

    /// <summary>It turns only about z.</summary>
    public class Transform : Component
    {
        private Transform? parent;

        public Vector3 localPosition { get; set; }

        public Quaternion localRotation { get; set; }

        public Vector3 localScale { get; set; } = new(1, 1, 1);

        public Vector3 position
        {
            get => TransformPoint(default);
            set =>
                localPosition = parent == null ? value : throw new NotSupportedException("Only a root can be placed.");
        }

        internal List<Transform> Children { get; } = new();

        public void SetParent(Transform parent, bool worldPositionStays)
        {
            this.parent = worldPositionStays ? throw new NotSupportedException("It keeps its local position.") : parent;
            parent.Children.Add(this);
        }

        public Transform Find(string n) => Children.Find(child => child.gameObject.name == n)!;

        public Vector3 TransformPoint(Vector3 position) =>
            parent?.TransformPoint(InParent(position) + localPosition) ?? InParent(position) + localPosition;

        public Vector3 TransformVector(Vector3 vector) => parent?.TransformVector(InParent(vector)) ?? InParent(vector);

        private Vector3 InParent(Vector3 vector) =>
            localRotation * new Vector3(vector.x * localScale.x, vector.y * localScale.y, 0);
    }

    public static class Resources
    {
        public static T[] FindObjectsOfTypeAll<T>()
            where T : Object => StandIns.Scene.Objects.OfType<T>().Where(each => each != null).ToArray();
    }

    public static class Time
    {
        public static float timeScale { get; set; } = 1;

        public static float deltaTime => unscaledDeltaTime * timeScale;

        public static float unscaledDeltaTime { get; internal set; }
    }

    public static class Debug
    {
        public static void Log(object message) => StandIns.Scene.Log.Add($"{message}");

        public static void LogWarning(object message, Object context) => Log($"warning: {message}");
    }
}
