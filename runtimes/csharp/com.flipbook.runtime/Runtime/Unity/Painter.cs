#nullable enable
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Flipbook.Unity
{
    /// <summary>
    /// Shows a draw list. One picture goes on the object's own renderer. Several go on renderers in a child object,
    /// which sorts as one and takes its look from the object's own.
    /// </summary>
    internal sealed class Painter
    {
        private const string GroupName = "Flipbook layers";

        private readonly SpriteRenderer own;
        private readonly List<SpriteRenderer> layers = new();
        private SortingGroup? group;

        public Painter(SpriteRenderer own)
        {
            this.own = own;
            // A copy of an object that was playing has the child already.
            Transform child = own.transform.Find(GroupName);
            if (child == null)
                return;
            group = child.GetComponent<SortingGroup>();
            child.GetComponentsInChildren(true, layers);
        }

        public void Show(FlipbookAsset? asset, List<DrawItem> items)
        {
            // The game may have destroyed the object's children.
            if (group == null)
                layers.Clear();
            int count = asset != null ? items.Count : 0;
            bool isSingle = count == 1 && !items[0].IsHeld;
            if (isSingle)
                Paint(own, asset!, items[0]);
            else
                own.sprite = null;

            int layerCount = isSingle ? 0 : count;
            for (int index = 0; index < layerCount; index++)
                PaintLayer(index < layers.Count ? layers[index] : AddLayer(), asset!, items[index]);
            for (int index = layerCount; index < layers.Count; index++)
                layers[index].sprite = null;
            if (layerCount > 0)
                (group!.sortingLayerID, group.sortingOrder) = (own.sortingLayerID, own.sortingOrder);
        }

        private static void Paint(SpriteRenderer renderer, FlipbookAsset asset, DrawItem item)
        {
            renderer.sprite = asset.GetSprite(item);
            renderer.flipX = item.FlipX;
            renderer.flipY = item.FlipY;
        }

        private static GameObject AddChild(Transform parent, string name)
        {
            var child = new GameObject(name);
            child.transform.SetParent(parent, false);
            return child;
        }

        private void PaintLayer(SpriteRenderer layer, FlipbookAsset asset, DrawItem item)
        {
            Paint(layer, asset, item);
            layer.transform.localPosition = new Vector3(item.Centre.X, -item.Centre.Y, 0) / asset.PixelsPerUnit;
            layer.transform.localRotation = Quaternion.Euler(0, 0, -item.Angle);
            layer.gameObject.layer = own.gameObject.layer;
            layer.enabled = own.enabled;
            layer.color = own.color;
            layer.sharedMaterial = own.sharedMaterial;
            layer.maskInteraction = own.maskInteraction;
            // 2D lights choose what they light by the renderer's sorting layer.
            layer.sortingLayerID = own.sortingLayerID;
        }

        private SpriteRenderer AddLayer()
        {
            if (group == null)
                group = AddChild(own.transform, GroupName).AddComponent<SortingGroup>();
            SpriteRenderer layer = AddChild(group.transform, "Picture").AddComponent<SpriteRenderer>();
            layer.sortingOrder = layers.Count;
            layers.Add(layer);
            return layer;
        }
    }
}
