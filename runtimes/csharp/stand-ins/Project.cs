#nullable enable
using System;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEditor;

namespace StandIns
{
    /// <summary>Does what the Unity editor does with a project, as far as the package relies on it.</summary>
    public static class Project
    {
        private const BindingFlags Statics = BindingFlags.Static | BindingFlags.NonPublic | BindingFlags.Public;

        private static Type[] editorTypes = Array.Empty<Type>();

        /// <summary>Opens a folder whose files were imported before the editor assembly was compiled.</summary>
        public static void Open(string folder, Assembly editorAssembly)
        {
            Directory.SetCurrentDirectory(folder);
            Scene.Clear();
            AssetDatabase.Overrides.Clear();
            AssetDatabase.Imports.Clear();
            SessionState.Flags.Clear();
            (EditorApplication.update, EditorApplication.isPlaying) = (null, false);
            editorTypes = editorAssembly.GetTypes();
            foreach (MethodInfo method in editorTypes.SelectMany(type => type.GetMethods(Statics)))
            {
                if (method.IsDefined(typeof(InitializeOnLoadMethodAttribute)))
                    method.Invoke(null, null);
            }
            Postprocess(Array.Empty<string>(), didDomainReload: true);
            Update(0);
        }

        /// <summary>Lets time pass in the editor.</summary>
        public static void Update(double seconds)
        {
            EditorApplication.timeSinceStartup += seconds;
            EditorApplication.update?.Invoke();
        }

        internal static void Postprocess(string[] imported, bool didDomainReload)
        {
            string[] none = Array.Empty<string>();
            foreach (Type type in editorTypes.Where(type => type.IsSubclassOf(typeof(AssetPostprocessor))))
                type.GetMethod("OnPostprocessAllAssets", Statics)!
                    .Invoke(null, new object[] { imported, none, none, none, didDomainReload });
        }
    }
}
