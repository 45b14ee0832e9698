// FollowGuide DESCRIPTOR: plays the script of docs/guides/unity.md on the stand-ins for Unity, and prints what happens.
using System;
using System.Linq;
using Flipbook.Unity;
using Flipbook.Unity.Editor;
using StandIns;
using UnityEditor;
using UnityEngine;

internal static class FollowGuide
{
    private static void Main(string[] arguments)
    {
        Project.Open(".", typeof(FlipbookImporter).Assembly);
        Hero hero = Scene.Instantiate(AssetDatabase.LoadAssetAtPath<GameObject>(arguments[0])).AddComponent<Hero>();
        PlayAWhile(hero);
        hero.velocity = 0;
        PlayAWhile(hero);
        hero.velocity = -2;
        hero.Attack();
        PlayAWhile(hero);
        Console.WriteLine($"logged: {string.Join(" ", Scene.Log.Distinct())}");
    }

    private static void PlayAWhile(Hero hero)
    {
        string sword = "";
        for (int frame = 0; frame < 60; frame++)
        {
            Scene.Tick(1 / 60f);
            if (hero.Sword is Rect box)
                sword = box.x < hero.transform.position.x ? ", struck left" : ", struck right";
        }
        Console.WriteLine($"{hero.GetComponent<FlipbookSprite>().StateName} at {(int)Mathf.Round(hero.transform.position.x)}{sword}");
    }
}
