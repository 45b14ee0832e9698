#nullable enable
using System;
using UnityEngine;

namespace Flipbook.Unity
{
    // Passes the events of a step on. A handler runs at the event's instant, and may use the controls.
    public sealed partial class FlipbookSprite
    {
        // These are kept, as making a delegate in each step would be garbage.
        private Action<FlipbookEvent>? onMachineEvent;
        private Action<FlipbookEvent>? onPlayerEvent;

        /// <summary>The machine has taken over from the player since the last event.</summary>
        private bool playerSpansMustEnd;

        /// <summary>A frame with an event was entered, or a span begins.</summary>
        public event Action<FlipbookEvent>? FrameEvent;

        /// <summary>A span ends.</summary>
        public event Action<FlipbookEvent>? SpanEnded;

        /// <summary>A cycle has ended, and another follows.</summary>
        public event Action<FlipbookEvent>? Looped;

        /// <summary>A finite clip has run out.</summary>
        public event Action<FlipbookEvent>? Finished;

        /// <summary>The machine has entered a state.</summary>
        public event Action<FlipbookEvent>? StateEntered;

        /// <summary>The machine has left a state.</summary>
        public event Action<FlipbookEvent>? StateExited;

        /// <summary>A frame with root motion was entered. It gets the move in world space.</summary>
        public event Action<Vector3>? Moved;

        private void DispatchOfMachine(FlipbookEvent fired)
        {
            // The spans that the machine once left open were handed to the player, which ends its own here.
            if (playerSpansMustEnd && fired.Kind == EventKind.SpanEnd)
                return;
            if (playerSpansMustEnd)
                EndPlayerSpans();
            // A handler may have stopped the machine earlier in this step.
            if (machineRuns)
                Dispatch(fired);
        }

        private void Dispatch(FlipbookEvent fired)
        {
            if (fired.Kind == EventKind.Move)
            {
                Vector3 move = transform.TransformVector(ToLocal((float)fired.Move.X, (float)fired.Move.Y));
                if (applyRootMotion)
                    transform.position += move;
                Moved?.Invoke(move);
                return;
            }
            Action<FlipbookEvent>? handlers = fired.Kind switch
            {
                EventKind.Frame => FrameEvent,
                EventKind.SpanEnd => SpanEnded,
                EventKind.Looped => Looped,
                EventKind.Finished => Finished,
                EventKind.Enter => StateEntered,
                _ => StateExited,
            };
            handlers?.Invoke(fired);
        }

        /// <summary>A player that is restarted and paused fires nothing but the ends of its spans.</summary>
        private void EndPlayerSpans()
        {
            playerSpansMustEnd = false;
            player.Restart();
            player.Paused = true;
            player.Advance(0, onPlayerEvent ??= Dispatch);
            player.Paused = false;
        }
    }
}
