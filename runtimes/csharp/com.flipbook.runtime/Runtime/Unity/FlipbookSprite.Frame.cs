#nullable enable
using UnityEngine;

namespace Flipbook.Unity
{
    // Reads the frame that shows, in the scene's units and with y up.
    public sealed partial class FlipbookSprite
    {
        /// <summary>The frame that shows, in pixels and with y down.</summary>
        public Pose Pose => Playhead.Pose;

        /// <summary>
        /// The frame's box of that name in world space, or null. If the object is turned, it is the bounds.
        /// </summary>
        public Rect? Box(string box) => Pose.Box(box) is RectF found ? ToWorld(found) : null;

        /// <summary>The frame's point of that name in world space, or null.</summary>
        public Vector3? Point(string point) => Pose.Point(point) is PointF found ? ToWorld(found) : null;

        /// <inheritdoc cref="Flipbook.Pose.Number"/>
        public double Number(string value, double otherwise = 0) => Pose.Number(value, otherwise);

        /// <inheritdoc cref="Flipbook.Pose.Text"/>
        public string Text(string value, string otherwise = "") => Pose.Text(value, otherwise);

        /// <summary>Converts a place of the <see cref="Pose"/> to world space.</summary>
        public Vector3 ToWorld(PointF point) => transform.TransformPoint(ToLocal(point.X, point.Y));

        /// <summary>Converts a rectangle of the <see cref="Pose"/> to its bounds in world space.</summary>
        public Rect ToWorld(RectF rect)
        {
            Vector3 centre = ToWorld(new PointF(rect.X + rect.Width / 2, rect.Y + rect.Height / 2));
            Vector3 across = transform.TransformVector(ToLocal(rect.Width, 0));
            Vector3 down = transform.TransformVector(ToLocal(0, rect.Height));
            float width = Mathf.Abs(across.x) + Mathf.Abs(down.x), height = Mathf.Abs(across.y) + Mathf.Abs(down.y);
            return new Rect(centre.x - width / 2, centre.y - height / 2, width, height);
        }

        private Vector3 ToLocal(float x, float y) => new(x / pixelsPerUnit, -y / pixelsPerUnit, 0);
    }
}
