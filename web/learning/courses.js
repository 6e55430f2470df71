import { api } from "../core/api.js";
import { loadStyles } from "../core/dom.js";

export const loadLearningStyles = () => loadStyles(new URL("./learning.css", import.meta.url));

/**
 * @param {AbortSignal} signal
 * @returns {Promise<import("./protocol.js").CourseView[]>}
 */
export const fetchCourses = (signal) => api("GET", "/api/lessons", { signal });

/**
 * @param {AbortSignal} signal
 * @returns {Promise<import("./protocol.js").EndgameCourseView[]>}
 */
export const fetchEndgames = (signal) => api("GET", "/api/endgames", { signal });
