#nullable enable

namespace UnityEngine.Rendering
{
    public sealed class SortingGroup : Behaviour
    {
        public int sortingLayerID { get; set; }

        public int sortingOrder { get; set; }
    }
}
