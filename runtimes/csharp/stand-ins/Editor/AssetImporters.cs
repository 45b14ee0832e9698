#nullable enable
using System;
using System.Collections.Generic;
using Object = UnityEngine.Object;

namespace UnityEditor.AssetImporters
{
    [AttributeUsage(AttributeTargets.Class)]
    public sealed class ScriptedImporterAttribute : Attribute
    {
        public ScriptedImporterAttribute(int version, string[] exts, string[] overrideExts) =>
            (fileExtensions, overrideFileExtensions) = (exts, overrideExts);

        public string[] fileExtensions { get; }

        public string[] overrideFileExtensions { get; }
    }

    public abstract class ScriptedImporter : AssetImporter
    {
        public abstract void OnImportAsset(AssetImportContext ctx);
    }

    public sealed class AssetImportContext
    {
        internal AssetImportContext(string path) => assetPath = path;

        public string assetPath { get; }

        public Object? mainObject { get; private set; }

        internal Dictionary<string, Object> Objects { get; } = new();

        internal HashSet<string> Dependencies { get; } = new();

        public void AddObjectToAsset(string identifier, Object obj) => Objects.Add(identifier, obj);

        public void SetMainObject(Object obj) => mainObject = obj;

        public void DependsOnSourceAsset(string path) => Dependencies.Add(path);

        public void LogImportError(string msg, Object? obj = null) => UnityEngine.Debug.Log($"error: {msg}");
    }
}
