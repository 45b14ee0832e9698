#nullable enable
using System;
using System.Linq;
using Flipbook.Unity;
using Flipbook.Unity.Editor;
using StandIns;
using UnityEditor;
using UnityEngine;

namespace Flipbook.Try
{
    /// <summary>Follows the manual in the current directory, where its scripts Hero and Knight are.</summary>
    internal static class PlayTheManual
    {
        private static int Main()
        {
            Project.Open(".", typeof(FlipbookImporter).Assembly);
            FlipbookSprite hero = DragIntoScene<Hero>("hero").GetComponent<FlipbookSprite>();
            Knight knight = DragIntoScene<Knight>("knight");
            FlipbookSprite sprite = knight.GetComponent<FlipbookSprite>();
            Play(60);
            bool worked = Check("the hero runs", hero.StateName == "run" && Scene.Log.Contains("step"));
            worked &= Check("the hero shows", hero.GetComponent<SpriteRenderer>().sprite != null);
            worked &= Check("the knight wears the hat", sprite.Outfit.Worn("hat") == "wizard");

            knight.Checkpoint();
            knight.Attack(Vector2.right);
            Play(20);
            worked &= Check(
                "the knight strikes",
                Scene.Log.Any(line => line.StartsWith("12 damage", StringComparison.Ordinal))
            );
            worked &= Check("the knight lunges", sprite.StateName == "attack" && knight.transform.position.x > 0);
            knight.Respawn();
            worked &= Check("the knight is restored", sprite.StateName == "stand");
            worked &= Check(
                "nothing is logged as wrong",
                !Scene.Log.Any(line => line.Contains(':', StringComparison.Ordinal))
            );
            Console.WriteLine(
                worked ? "The manual's scripts work on the stand-ins for Unity." : string.Join("\n", Scene.Log)
            );
            return worked ? 0 : 1;
        }

        private static T DragIntoScene<T>(string name)
            where T : MonoBehaviour =>
            Scene
                .Instantiate(AssetDatabase.LoadAssetAtPath<GameObject>($"Assets/Characters/{name}.json"))
                .AddComponent<T>();

        private static void Play(int frames)
        {
            for (; frames > 0; frames--)
                Scene.Tick(1 / 60f);
        }

        private static bool Check(string claim, bool holds)
        {
            if (!holds)
                Console.WriteLine($"It is not so that {claim}.");
            return holds;
        }
    }
}
