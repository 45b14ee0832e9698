#nullable enable
using System.Linq;

namespace Flipbook
{
    /// <summary>
    /// Reads and validates a descriptor. Every runtime reads the fields in this order, and so reports the same error.
    /// </summary>
    internal sealed class DescriptorReader
    {
        private const int Version = 1;

        private readonly Descriptor descriptor = new();

        public static Descriptor Read(Field root)
        {
            if (root["format"].Text() != "flipbook")
                throw root["format"].Error($"must be \"flipbook\"");
            int version = root["version"].Integer(1, int.MaxValue);
            if (version > Version)
            {
                throw root["version"]
                    .Error($"this file is version {version}, and this runtime reads up to version {Version}");
            }
            return new DescriptorReader().ReadLists(root);
        }

        private static bool FitsIn(RectI rect, int width, int height) =>
            rect.X >= 0 && rect.Y >= 0 && rect.X + rect.Width <= width && rect.Y + rect.Height <= height;

        private static ImageFile ReadImage(Field field)
        {
            string file = field["file"].Text();
            int[] size = field["size"].WholePixels(0, 2);
            if (file.Length == 0)
                throw field["file"].Error($"must not be empty");
            return new ImageFile(file.Replace('\\', '/'), size[0], size[1]);
        }

        private Descriptor ReadLists(Field root)
        {
            descriptor.Images = new(root["images"].List(ReadImage));
            descriptor.Sprites = new(root["sprites"].List(ReadSprite));
            descriptor.SkinList = new(new Names<Skin>("skin", false).ReadList(root["skins"], ReadSkin, Limits.Skins));
            descriptor.LayerList = new(
                new Names<Layer>("layer", false).ReadList(root["layers"], ReadLayer, Limits.Layers)
            );
            descriptor.LayerOrders = root["layerOrders"].List(ReadLayerOrder);

            var clips = new Names<Clip>("clip", true);
            descriptor.ClipList = new(clips.ReadList(root["clips"], new ClipReader(descriptor).Read));
            HeldClip ReadHeld(string point, Field field) => new(point, field.Index, clips.Find(field["clip"]));
            var points = new Names<HeldClip>("held point", true);
            descriptor.Held = new(points.ReadList(root["held"], ReadHeld, Limits.Held, "point"));
            if (root["machine"] is { Exists: true, IsNull: false } machine)
                descriptor.Machine = new GraphReader(clips).Read(machine);
            return descriptor;
        }

        private AtlasSprite ReadSprite(Field field)
        {
            int[] rect = field["rect"].WholePixels(2, 2);
            int[] trim = field["trim"].Exists ? field["trim"].WholePixels(2, 0) : new int[2];
            int[] size = field["size"].Exists ? field["size"].WholePixels(0, 2) : rect[2..];
            var sprite = new AtlasSprite
            {
                Rect = new RectI(rect[0], rect[1], rect[2], rect[3]),
                InCell = new RectF(trim[0], trim[1], rect[2], rect[3]),
                CellWidth = size[0],
                CellHeight = size[1],
            };
            if (sprite.Rect.IsEmpty && descriptor.Images.Count == 0)
                return sprite;

            sprite.Image = field["image"].IndexInto(descriptor.Images.Count, "images");
            if (sprite.Rect.IsEmpty)
                return sprite;
            ImageFile image = descriptor.Images[sprite.Image];
            if (!FitsIn(sprite.Rect, image.Width, image.Height))
                throw field["rect"].Error($"reaches outside its image");
            if (field["size"].Exists && !FitsIn(new RectI(trim[0], trim[1], rect[2], rect[3]), size[0], size[1]))
                throw field["size"].Error($"does not hold the rect at its trim");
            return sprite;
        }

        private Skin ReadSkin(string name, Field field) =>
            new(name, field.Index, field["images"].List(ReadReplacement, descriptor.Images.Count));

        private int ReadReplacement(Field field)
        {
            int index = field.IndexInto(descriptor.Images.Count, "images");
            ImageFile original = descriptor.Images[field.Index], replacement = descriptor.Images[index];
            if (replacement.Width < original.Width || replacement.Height < original.Height)
                throw field.Error($"is smaller than the image that it replaces");
            return index;
        }

        private Layer ReadLayer(string name, Field field)
        {
            var names = new Names<Part>("part", false);
            Part[] parts = names.ReadList(field["parts"], ReadPart, Limits.Parts);
            return new Layer(name, field.Index, parts, field["worn"].Exists ? names.Find(field["worn"]) : null);
        }

        private Part ReadPart(string name, Field field) =>
            new(name, field.Index, field["sprites"].List(ReadSpriteOfPart, descriptor.Sprites.Count));

        private AtlasSprite? ReadSpriteOfPart(Field field) =>
            field.Integer(-1, int.MaxValue) >= 0
                ? descriptor.Sprites[field.IndexInto(descriptor.Sprites.Count, "sprites")]
                : null;

        private int[] ReadLayerOrder(Field field)
        {
            int count = descriptor.Layers.Count;
            int[] order = field.List(entry => entry.IndexInto(count, "layers"));
            if (order.Length != count || order.Distinct().Count() != count)
                throw field.Error($"must list every layer once");
            return order;
        }
    }
}
