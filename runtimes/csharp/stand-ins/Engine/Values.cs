#nullable enable
using System;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);

        public static Vector2 right => new(1, 0);

        public static Vector2 left => new(-1, 0);

        public static Vector2 up => new(0, 1);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);

        public static Vector3 operator /(Vector3 a, float d) => new(a.x / d, a.y / d, a.z / d);
    }

    public struct Quaternion
    {
        private float radians;

        /// <summary>A positive z turns x toward y.</summary>
        public static Quaternion Euler(float x, float y, float z) =>
            x == 0 && y == 0
                ? new() { radians = z * MathF.PI / 180 }
                : throw new NotSupportedException("It turns only about z.");

        public static Vector3 operator *(Quaternion rotation, Vector3 point)
        {
            float cos = MathF.Cos(rotation.radians), sin = MathF.Sin(rotation.radians);
            return new Vector3(point.x * cos - point.y * sin, point.x * sin + point.y * cos, point.z);
        }
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) =>
            (this.x, this.y, this.width, this.height) = (x, y, width, height);

        public float x { get; set; }

        public float y { get; set; }

        public float width { get; set; }

        public float height { get; set; }
    }

    public struct Color
    {
        public float r, g, b, a;

        public Color(float r, float g, float b, float a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);
    }

    public struct Mathf
    {
        public static float Abs(float f) => MathF.Abs(f);

        public static float Round(float f) => MathF.Round(f);
    }

    /// <summary>Unity has one too, so the package and the manual must compile in spite of it.</summary>
    public struct Pose { }
}
