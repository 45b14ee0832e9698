#nullable enable
using System;
using System.Collections.Generic;
using Flipbook.Unity;
using StandIns;
using UnityEngine;
using UnityEngine.Rendering;

namespace Flipbook.Tests
{
    internal static class DrawingTests
    {
        public static void EachPixelLandsWhereTheDrawListSays()
        {
            Game.Open();
            FlipbookSprite[] sprites = { Game.Add("knight"), Game.Add("hero"), Game.Add("small") };
            sprites[2].SetSkin("gold");
            sprites[2].Hold("hand", "swing");
            int compared = 0;
            for (int tick = 0; tick < 240; tick++)
            {
                foreach (FlipbookSprite sprite in sprites)
                {
                    (sprite.FlipX, sprite.FlipY) = (tick % 2 == 1, tick % 4 >= 2);
                    sprite.Face(new Vector2(MathF.Cos(tick / 9f), MathF.Sin(tick / 9f)));
                    sprite.Set("speed", tick / 30 % 2);
                    _ = tick % 50 == 0 && sprite.Fire("attack");
                }
                Scene.Tick(0.03f);
                foreach (FlipbookSprite sprite in sprites)
                    compared += CompareWithDrawList(sprite);
            }
            Expect.True(compared > 1500);
            Expect.Items(Scene.Log);
        }

        public static void LayersTakeTheirLookFromTheRenderer()
        {
            FlipbookSprite knight = Game.Play("knight");
            SpriteRenderer own = knight.GetComponent<SpriteRenderer>();
            (own.color, own.enabled, own.sharedMaterial) = (new Color(1, 0, 0, 1), false, new Material());
            (own.sortingLayerID, own.sortingOrder, knight.gameObject.layer) = (7, 3, 9);
            Scene.Tick(0);
            SpriteRenderer layer = Game.Shown(knight)[1];
            Expect.Equal((layer.color, layer.enabled, layer.sharedMaterial), (own.color, false, own.sharedMaterial));
            Expect.Equal((layer.gameObject.layer, layer.sortingLayerID), (9, 7));
            SortingGroup group = knight.transform.Find("Flipbook layers").GetComponent<SortingGroup>();
            Expect.Equal((group.sortingLayerID, group.sortingOrder), (7, 3));
        }

        public static void WhatIsTakenOffNoLongerShows()
        {
            FlipbookSprite knight = Game.Play("knight");
            Scene.Tick(0);
            Expect.Equal(Game.Shown(knight).Count, 5);
            Expect.True(
                knight.Wear("hat", "")
                    && knight.Wear("cape", "")
                    && knight.Wear("weapon", "")
                    && knight.Hold("torch", "")
            );
            Scene.Tick(0);
            Expect.Items(Game.Shown(knight), knight.GetComponent<SpriteRenderer>());
            knight.Asset = null;
            Scene.Tick(0);
            Expect.Items(Game.Shown(knight));
        }

        public static void ACopyOfAPlayingObjectIsNotDrawnTwice()
        {
            FlipbookSprite knight = Game.Play("knight");
            Scene.Tick(0);
            FlipbookSprite copy = Scene.Instantiate(knight.gameObject).GetComponent<FlipbookSprite>();
            Scene.Tick(0);
            Expect.Equal(CompareWithDrawList(copy), 5);
        }

        public static void AFrameMakesNoGarbage()
        {
            FlipbookSprite knight = Game.Play("knight");
            int events = 0;
            knight.FrameEvent += _ => events++;
            knight.Moved += _ => events++;
            Expect.NoGarbage(() =>
            {
                knight.Machine.Enter("stand");
                for (int tick = 0; tick < 200; tick++)
                {
                    knight.Set("speed", tick > 20);
                    knight.Set("unknown", 1);
                    knight.Face(tick < 100 ? Vector2.left : Vector2.up);
                    _ = tick == 120 && knight.Fire("attack");
                    Scene.Tick(1 / 60f);
                    events += knight.Box("hit") != null && knight.Point("torch") != null ? 1 : 0;
                }
            });
            Expect.True(events > 10);
        }

        /// <summary>
        /// Follows three corners of each picture from the texture to the scene. Gives how many there are.
        /// </summary>
        private static int CompareWithDrawList(FlipbookSprite sprite)
        {
            List<DrawItem> items = sprite.Outfit.DrawList(sprite.Playhead, new List<DrawItem>());
            List<SpriteRenderer> renderers = Game.Shown(sprite);
            Expect.Equal(renderers.Count, items.Count);
            for (int index = 0; index < items.Count; index++)
            {
                Expect.Equal(renderers[index].sprite!.texture, sprite.Asset!.GetTexture(items[index].Image));
                RectI rect = items[index].Rect;
                foreach ((int x, int y) in new[] { (0, 0), (rect.Width, 0), (0, rect.Height) })
                {
                    Vector3 drawn = PlaceInScene(renderers[index], rect.X + x, rect.Y + y);
                    Vector3 listed = sprite.ToWorld(PlaceInList(items[index], x, y));
                    Expect.Near(drawn.x, listed.x);
                    Expect.Near(drawn.y, listed.y);
                }
            }
            return items.Count;
        }

        /// <summary>Where Unity draws a spot of an image, which is given from the top left.</summary>
        private static Vector3 PlaceInScene(SpriteRenderer renderer, int x, int y)
        {
            Sprite sprite = renderer.sprite!;
            float right = x - sprite.rect.x - sprite.pivot.x,
                up = sprite.texture.height - y - sprite.rect.y - sprite.pivot.y;
            var local = new Vector3(renderer.flipX ? -right : right, renderer.flipY ? -up : up, 0);
            return renderer.transform.TransformPoint(local / sprite.pixelsPerUnit);
        }

        private static PointF PlaceInList(DrawItem item, int x, int y)
        {
            float right = item.Dest.X + (item.FlipX ? item.Dest.Width - x : x) - item.Centre.X;
            float down = item.Dest.Y + (item.FlipY ? item.Dest.Height - y : y) - item.Centre.Y;
            float cos = MathF.Cos(item.Angle * MathF.PI / 180), sin = MathF.Sin(item.Angle * MathF.PI / 180);
            return new PointF(item.Centre.X + right * cos - down * sin, item.Centre.Y + right * sin + down * cos);
        }
    }
}
