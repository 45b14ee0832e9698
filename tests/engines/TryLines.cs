// TryLines DESCRIPTOR: gives the script of game_lines_test.cpp to its character, on the stand-ins for Unity. It prints
// the state at first, and after each of the script's triggers.
using System;
using System.Linq;
using System.Reflection;
using Flipbook.Unity;
using Flipbook.Unity.Editor;
using StandIns;
using UnityEditor;
using UnityEngine;

internal static class TryLines
{
    private static void Main(string[] arguments)
    {
        Project.Open(".", typeof(FlipbookImporter).Assembly);
        GameObject character = Scene.Instantiate(AssetDatabase.LoadAssetAtPath<GameObject>(arguments[0]));
        var script = character.AddComponent<Character2HroCoSDriver>();
        Console.Write(PlayAWhile(character));
        foreach (MethodInfo method in script.GetType().GetMethods().Where(each => each.Name.StartsWith("Fire")))
            method.Invoke(script, null);
        Console.WriteLine($" {PlayAWhile(character)}, logged: {string.Join(" ", Scene.Log.Distinct())}");
    }

    private static string PlayAWhile(GameObject character)
    {
        for (int frame = 0; frame < 10; frame++)
            Scene.Tick(1 / 60f);
        return character.GetComponent<FlipbookSprite>().StateName;
    }
}
