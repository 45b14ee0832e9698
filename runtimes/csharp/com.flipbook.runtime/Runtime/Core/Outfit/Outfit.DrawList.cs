#nullable enable
using System.Collections.Generic;

namespace Flipbook
{
    // Lists what an outfit shows in a pose, back to front.
    public sealed partial class Outfit
    {
        /// <summary>Fills a list with what to draw, back to front. Keep the list, and it makes no garbage.</summary>
        /// <returns>That list.</returns>
        public List<DrawItem> DrawList(Playhead player, List<DrawItem> items) =>
            DrawList(player.Pose, player.Time, player.Skin, items);

        /// <summary>
        /// The same for any pose. Held clips show as they are <paramref name="time"/> after their start, and
        /// <paramref name="skin"/> should be the one that the pose was made with.
        /// </summary>
        /// <returns>That list.</returns>
        public List<DrawItem> DrawList(Pose pose, Flicks time, SkinId skin, List<DrawItem> items)
        {
            items.Clear();
            if (pose.Frame is not Frame frame)
                return items;
            Skin? images = Descriptor.SkinList.At((int)skin);
            bool mayHold = holders.Count > 0 && frame.Points.Count > 0;
            if (mayHold)
                AddHeld(items, pose, time, images, behind: true);
            if (worn.Count > 0)
                AddLayers(items, pose, images);
            else if (!pose.Rect.IsEmpty)
                items.Add(new DrawItem(pose));
            if (mayHold)
                AddHeld(items, pose, time, images, behind: false);
            return items;
        }

        private static NamedPoint? FirstPointWithKey(Pose pose, ulong key)
        {
            foreach (NamedPoint point in pose.Points)
            {
                if (point.Key == key)
                    return point;
            }
            return null;
        }

        private void AddLayers(List<DrawItem> items, Pose pose, Skin? skin)
        {
            int[]? order = pose.Frame!.LayerOrder;
            for (int place = 0; place < (order?.Length ?? worn.Count); place++)
            {
                int layer = order?[place] ?? place;
                if (PartOn((LayerId)layer)?.SpriteFor(pose.Frame.Sprite) is not { Rect: { IsEmpty: false } } sprite)
                    continue;
                int image = skin?.ImageFor(sprite.Image) ?? sprite.Image;
                items.Add(
                    new DrawItem(
                        Descriptor.LayerList.Items[layer].Name,
                        image,
                        sprite.Rect,
                        pose.Place(sprite.InCell),
                        pose
                    )
                );
            }
        }

        private void AddHeld(List<DrawItem> items, Pose pose, Flicks time, Skin? skin, bool behind)
        {
            foreach ((ulong key, Clip? clip, _) in holders)
            {
                if (clip == null || FirstPointWithKey(pose, key) is not NamedPoint point || point.Behind != behind)
                    continue;
                var held = new Pose(clip.Schedule.FrameAt(time.Count), pose.FlipX, pose.FlipY, skin);
                if (!held.Rect.IsEmpty)
                    items.Add(new DrawItem(point, held));
            }
        }
    }
}
