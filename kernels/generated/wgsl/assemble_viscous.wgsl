@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(20) var<uniform> materials_: array<vec4u, 96>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(34) var<storage, read> state_: array<vec4u>;
@group(0) @binding(35) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(36) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(37) var<storage, read> viscous_start_: array<vec4u>;
@group(0) @binding(38) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(39) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(40) var<storage, read_write> viscous_history_: array<u32>;
@group(0) @binding(41) var<storage, read_write> viscous_rhs_: array<vec4u>;
@group(0) @binding(42) var<storage, read_write> viscous_change_: array<vec4u>;
@group(0) @binding(64) var<storage, read> pool_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 65>;
	let v1 = signature_[0u].x;
	let v2 = ((v1 + 4294967295u) >> 7u);
	var v3 = u32();
	var v4 = true;
	if ((signature_[0u].y & 1u) != 0u) {
		v3 = (v2 - block);
		v4 = false;
	}
	var v5 = v3;
	if v4 {
		v5 = block;
	}
	let v6 = ((v5 << 7u) + lane);
	if ((v5 <= v2) & (v6 < v1)) {
		let v7 = signature_[17u].x;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[17u].z;
			let v10 = v9 + v6;
			let v11 = pressure_point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[18u].z;
			let v16 = v15 + v6;
			let v17 = viscous_start_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = bitcast<f32>(v17.w);
			let v22 = signature_[18u].x;
			let v23 = v22 + v6;
			let v24 = motion_[v23];
			let v25 = signature_[10u].x;
			let v26 = v25 + ((v24.w >> 24u) & 15u) * 6u;
			let v27 = signature_[20u].x;
			let v28 = (signature_[20u].y != 0u);
			var v29 = 0u;
			var v30 = 0u;
			if v28 {
				let v31 = signature_[16u].x;
				let v32 = v27 + (((v31 >> 1u) + 1u) * v6);
				let v33 = v32 * 4u + v31;
				v29 = v32;
				v30 = v33 + 4u;
			}
			let v34 = signature_[15u].z;
			let v35 = v34 * 4u + v6;
			let v36 = neighbor_count_[v35];
			let v37 = select(v36, 0u, (v36 == 4294967295u));
			let v38 = signature_[15u].x;
			let v39 = v38 + v6;
			let v40 = neighbors_[v39 * 4u];
			let v41 = neighbors_[v39 * 4u + 1u];
			let v42 = neighbors_[v39 * 4u + 2u];
			let v43 = neighbors_[v39 * 4u + 3u];
			let v44 = signature_[16u].z;
			let v45 = (v44 > 2097152u);
			var v46 = 0u;
			if v45 {
				let v47 = v38 + u32(i32(((v44 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
				let v48 = v47 * 4u + v6;
				let v49 = neighbors_[v48];
				v46 = v49;
			}
			var v50 = 0f;
			var v51 = 0f;
			var v52 = 0f;
			if (v37 != 0u) {
				let v53 = signature_[16u].x;
				let v54 = (((v53 + 5u) / 6u) << 2u);
				let v55 = bitcast<f32>(signature_[0u].z);
				let v56 = (0.25f / (v55 * v55));
				let v57 = (v56 * (v56 * (bitcast<f32>(signature_[1u].x) * select(8.888889f, 6.451613f, (signature_[2u].z == 0u)))));
				let v58 = (signature_[20u].y != 0u);
				let v59 = v38 * 4u + v6;
				var v60 = v43;
				var v61 = v42;
				var v62 = v41;
				var v63 = v40;
				var v64 = 0u;
				var v65 = 1u;
				var v66 = v46;
				var v67 = 0u;
				var v68 = 0f;
				var v69 = 0f;
				var v70 = 0f;
				var v71 = f32();
				var v72 = f32();
				var v73 = f32();
				loop {
					let v74 = v60;
					let v75 = v61;
					let v76 = v62;
					let v77 = v63;
					let v78 = v64;
					let v79 = v65;
					let v80 = v66;
					let v81 = v67;
					let v82 = v68;
					let v83 = v69;
					let v84 = v70;
					let v85 = (v77 & 2097151u);
					let v86 = (rotate_in(v76, v77, 11u) & 2097151u);
					let v87 = (v76 >> 10u);
					let v88 = (v75 & 2097151u);
					let v89 = (rotate_in(v74, v75, 11u) & 2097151u);
					let v90 = (v74 >> 10u);
					var v91 = v85;
					var v92 = v86;
					var v93 = v87;
					var v94 = v88;
					var v95 = v89;
					var v96 = v90;
					if (v80 != 0u) {
						v91 = (((v80 << 21u) & 31457280u) | v85);
						v92 = (((v80 << 17u) & 31457280u) | v86);
						v93 = (((v80 << 13u) & 31457280u) | v87);
						v94 = (((v80 << 9u) & 31457280u) | v88);
						v95 = (((v80 << 5u) & 31457280u) | v89);
						v96 = (((v80 << 1u) & 31457280u) | v90);
					}
					let v97 = (v78 + 6u);
					let v98 = (v97 < v37);
					let v99 = (!v98);
					var v100 = v74;
					var v101 = v75;
					var v102 = v76;
					var v103 = v77;
					var v104 = v80;
					if v98 {
						let v105 = v39 + (v79 * v44);
						let v106 = neighbors_[v105 * 4u];
						let v107 = neighbors_[v105 * 4u + 1u];
						let v108 = neighbors_[v105 * 4u + 2u];
						let v109 = neighbors_[v105 * 4u + 3u];
						var v110 = 0u;
						if v45 {
							let v111 = v59 + ((v79 + v54) * v44);
							let v112 = neighbors_[v111];
							v110 = v112;
						}
						v100 = v109;
						v101 = v108;
						v102 = v107;
						v103 = v106;
						v104 = v110;
					}
					let v113 = v9 + v91;
					let v114 = pressure_point_[v113];
					let v115 = (bitcast<f32>(v114.x) - v12);
					let v116 = (bitcast<f32>(v114.y) - v13);
					let v117 = (bitcast<f32>(v114.z) - v14);
					let v118 = v15 + v91;
					let v119 = viscous_start_[v118];
					let v120 = (v21 + bitcast<f32>(v119.w));
					let v121 = min(max((1f - ((v56 * (((v115 * v115) + (v116 * v116)) + (v117 * v117))) * 0.20661156f)), 0f), 1f);
					let v122 = (v121 * v121);
					let v123 = ((v57 * (v122 * v122)) / v120);
					let v124 = (((v115 * (bitcast<f32>(v119.x) - v18)) + (v116 * (bitcast<f32>(v119.y) - v19))) + (v117 * (bitcast<f32>(v119.z) - v20)));
					var v125 = v81;
					var v126 = v124;
					if (v58 & (v81 < v53)) {
						let v127 = v22 + v91;
						let v128 = motion_[v127];
						let v129 = v25 + ((v128.w >> 24u) & 15u) * 6u;
						let v130 = v30 + v81;
						let v131 = viscous_history_[v130];
						let v132 = ((v124 + bitcast<f32>(v131)) * max((1f - ((bitcast<f32>(materials_[v129].y) + bitcast<f32>(materials_[v26].y)) / v120)), 0f));
						viscous_history_[v130] = bitcast<u32>(v132);
						v125 = (v81 + 1u);
						v126 = (v124 + v132);
					}
					let v133 = (v123 * v126);
					let v134 = (v82 + (v115 * v133));
					let v135 = (v83 + (v116 * v133));
					let v136 = (v84 + (v117 * v133));
					let v137 = v9 + v92;
					let v138 = pressure_point_[v137];
					let v139 = (bitcast<f32>(v138.x) - v12);
					let v140 = (bitcast<f32>(v138.y) - v13);
					let v141 = (bitcast<f32>(v138.z) - v14);
					let v142 = v15 + v92;
					let v143 = viscous_start_[v142];
					let v144 = (v21 + bitcast<f32>(v143.w));
					let v145 = min(max((1f - ((v56 * (((v139 * v139) + (v140 * v140)) + (v141 * v141))) * 0.20661156f)), 0f), 1f);
					let v146 = (v145 * v145);
					let v147 = ((v57 * (v146 * v146)) / v144);
					let v148 = (((v139 * (bitcast<f32>(v143.x) - v18)) + (v140 * (bitcast<f32>(v143.y) - v19))) + (v141 * (bitcast<f32>(v143.z) - v20)));
					var v149 = v125;
					var v150 = v148;
					if (v58 & (v125 < v53)) {
						let v151 = v22 + v92;
						let v152 = motion_[v151];
						let v153 = v25 + ((v152.w >> 24u) & 15u) * 6u;
						let v154 = v30 + v125;
						let v155 = viscous_history_[v154];
						let v156 = ((v148 + bitcast<f32>(v155)) * max((1f - ((bitcast<f32>(materials_[v153].y) + bitcast<f32>(materials_[v26].y)) / v144)), 0f));
						viscous_history_[v154] = bitcast<u32>(v156);
						v149 = (v125 + 1u);
						v150 = (v148 + v156);
					}
					let v157 = (v147 * v150);
					let v158 = (v134 + (v139 * v157));
					let v159 = (v135 + (v140 * v157));
					let v160 = (v136 + (v141 * v157));
					let v161 = v9 + v93;
					let v162 = pressure_point_[v161];
					let v163 = (bitcast<f32>(v162.x) - v12);
					let v164 = (bitcast<f32>(v162.y) - v13);
					let v165 = (bitcast<f32>(v162.z) - v14);
					let v166 = v15 + v93;
					let v167 = viscous_start_[v166];
					let v168 = (v21 + bitcast<f32>(v167.w));
					let v169 = min(max((1f - ((v56 * (((v163 * v163) + (v164 * v164)) + (v165 * v165))) * 0.20661156f)), 0f), 1f);
					let v170 = (v169 * v169);
					let v171 = ((v57 * (v170 * v170)) / v168);
					let v172 = (((v163 * (bitcast<f32>(v167.x) - v18)) + (v164 * (bitcast<f32>(v167.y) - v19))) + (v165 * (bitcast<f32>(v167.z) - v20)));
					var v173 = v149;
					var v174 = v172;
					if (v58 & (v149 < v53)) {
						let v175 = v22 + v93;
						let v176 = motion_[v175];
						let v177 = v25 + ((v176.w >> 24u) & 15u) * 6u;
						let v178 = v30 + v149;
						let v179 = viscous_history_[v178];
						let v180 = ((v172 + bitcast<f32>(v179)) * max((1f - ((bitcast<f32>(materials_[v177].y) + bitcast<f32>(materials_[v26].y)) / v168)), 0f));
						viscous_history_[v178] = bitcast<u32>(v180);
						v173 = (v149 + 1u);
						v174 = (v172 + v180);
					}
					let v181 = (v171 * v174);
					let v182 = (v158 + (v163 * v181));
					let v183 = (v159 + (v164 * v181));
					let v184 = (v160 + (v165 * v181));
					let v185 = v9 + v94;
					let v186 = pressure_point_[v185];
					let v187 = (bitcast<f32>(v186.x) - v12);
					let v188 = (bitcast<f32>(v186.y) - v13);
					let v189 = (bitcast<f32>(v186.z) - v14);
					let v190 = v15 + v94;
					let v191 = viscous_start_[v190];
					let v192 = (v21 + bitcast<f32>(v191.w));
					let v193 = min(max((1f - ((v56 * (((v187 * v187) + (v188 * v188)) + (v189 * v189))) * 0.20661156f)), 0f), 1f);
					let v194 = (v193 * v193);
					let v195 = ((v57 * (v194 * v194)) / v192);
					let v196 = (((v187 * (bitcast<f32>(v191.x) - v18)) + (v188 * (bitcast<f32>(v191.y) - v19))) + (v189 * (bitcast<f32>(v191.z) - v20)));
					var v197 = v173;
					var v198 = v196;
					if (v58 & (v173 < v53)) {
						let v199 = v22 + v94;
						let v200 = motion_[v199];
						let v201 = v25 + ((v200.w >> 24u) & 15u) * 6u;
						let v202 = v30 + v173;
						let v203 = viscous_history_[v202];
						let v204 = ((v196 + bitcast<f32>(v203)) * max((1f - ((bitcast<f32>(materials_[v201].y) + bitcast<f32>(materials_[v26].y)) / v192)), 0f));
						viscous_history_[v202] = bitcast<u32>(v204);
						v197 = (v173 + 1u);
						v198 = (v196 + v204);
					}
					let v205 = (v195 * v198);
					let v206 = (v182 + (v187 * v205));
					let v207 = (v183 + (v188 * v205));
					let v208 = (v184 + (v189 * v205));
					let v209 = v9 + v95;
					let v210 = pressure_point_[v209];
					let v211 = (bitcast<f32>(v210.x) - v12);
					let v212 = (bitcast<f32>(v210.y) - v13);
					let v213 = (bitcast<f32>(v210.z) - v14);
					let v214 = v15 + v95;
					let v215 = viscous_start_[v214];
					let v216 = (v21 + bitcast<f32>(v215.w));
					let v217 = min(max((1f - ((v56 * (((v211 * v211) + (v212 * v212)) + (v213 * v213))) * 0.20661156f)), 0f), 1f);
					let v218 = (v217 * v217);
					let v219 = ((v57 * (v218 * v218)) / v216);
					let v220 = (((v211 * (bitcast<f32>(v215.x) - v18)) + (v212 * (bitcast<f32>(v215.y) - v19))) + (v213 * (bitcast<f32>(v215.z) - v20)));
					var v221 = v197;
					var v222 = v220;
					if (v58 & (v197 < v53)) {
						let v223 = v22 + v95;
						let v224 = motion_[v223];
						let v225 = v25 + ((v224.w >> 24u) & 15u) * 6u;
						let v226 = v30 + v197;
						let v227 = viscous_history_[v226];
						let v228 = ((v220 + bitcast<f32>(v227)) * max((1f - ((bitcast<f32>(materials_[v225].y) + bitcast<f32>(materials_[v26].y)) / v216)), 0f));
						viscous_history_[v226] = bitcast<u32>(v228);
						v221 = (v197 + 1u);
						v222 = (v220 + v228);
					}
					let v229 = (v219 * v222);
					let v230 = (v206 + (v211 * v229));
					let v231 = (v207 + (v212 * v229));
					let v232 = (v208 + (v213 * v229));
					let v233 = v9 + v96;
					let v234 = pressure_point_[v233];
					let v235 = (bitcast<f32>(v234.x) - v12);
					let v236 = (bitcast<f32>(v234.y) - v13);
					let v237 = (bitcast<f32>(v234.z) - v14);
					let v238 = v15 + v96;
					let v239 = viscous_start_[v238];
					let v240 = (v21 + bitcast<f32>(v239.w));
					let v241 = min(max((1f - ((v56 * (((v235 * v235) + (v236 * v236)) + (v237 * v237))) * 0.20661156f)), 0f), 1f);
					let v242 = (v241 * v241);
					let v243 = ((v57 * (v242 * v242)) / v240);
					let v244 = (((v235 * (bitcast<f32>(v239.x) - v18)) + (v236 * (bitcast<f32>(v239.y) - v19))) + (v237 * (bitcast<f32>(v239.z) - v20)));
					var v245 = v221;
					var v246 = v244;
					if (v58 & (v221 < v53)) {
						let v247 = v22 + v96;
						let v248 = motion_[v247];
						let v249 = v25 + ((v248.w >> 24u) & 15u) * 6u;
						let v250 = v30 + v221;
						let v251 = viscous_history_[v250];
						let v252 = ((v244 + bitcast<f32>(v251)) * max((1f - ((bitcast<f32>(materials_[v249].y) + bitcast<f32>(materials_[v26].y)) / v240)), 0f));
						viscous_history_[v250] = bitcast<u32>(v252);
						v245 = (v221 + 1u);
						v246 = (v244 + v252);
					}
					let v253 = (v243 * v246);
					let v254 = (v230 + (v235 * v253));
					let v255 = (v231 + (v236 * v253));
					let v256 = (v232 + (v237 * v253));
					if v99 {
						v71 = v254;
						v72 = v255;
						v73 = v256;
						break;
					}
					else {
						v60 = v100;
						v61 = v101;
						v62 = v102;
						v63 = v103;
						v64 = v97;
						v65 = (v79 + 1u);
						v66 = v104;
						v67 = v245;
						v68 = v254;
						v69 = v255;
						v70 = v256;
						continue;
					}
				}
				v50 = v71;
				v51 = v72;
				v52 = v73;
			}
			var v257 = 0f;
			var v258 = 0f;
			var v259 = 0f;
			var v260 = 0f;
			if (materials_[v26 + 4u].x == 0u) {
				let v261 = bitcast<f32>(signature_[0u].z);
				let v262 = (v261 * 3.2f);
				var v263 = 0u;
				if (signature_[8u].z != 0u) {
					let v264 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v265 = bitcast<f32>(signature_[6u].z);
					let v266 = bitcast<f32>(signature_[6u].w);
					let v267 = bitcast<f32>(signature_[7u].x);
					let v268 = (((v265 * v265) + (v266 * v266)) + (v267 * v267));
					var v269 = f32();
					var v270 = f32();
					var v271 = f32();
					var v272 = f32();
					var v273 = f32();
					var v274 = f32();
					var v275 = f32();
					var v276 = f32();
					var v277 = f32();
					var v278 = true;
					if (!((abs(v264) * v268) < 1e-20f)) {
						let v279 = sqrt(v268);
						let v280 = (v279 * (-v264));
						let v281 = (1f / v279);
						let v282 = (v265 * v281);
						let v283 = (v266 * v281);
						let v284 = (v267 * v281);
						let v285 = (abs(v280) < 0.03f);
						var v286 = f32();
						var v287 = true;
						if (!v285) {
							v286 = sin(v280);
							v287 = false;
						}
						var v288 = v286;
						if v287 {
							v288 = (v280 * (1f - ((v280 * v280) / 6f)));
						}
						let v289 = select((1f - cos(v280)), (v280 * (v288 * 0.5f)), v285);
						let v290 = bitcast<f32>(signature_[2u].w);
						let v291 = bitcast<f32>(signature_[3u].x);
						let v292 = bitcast<f32>(signature_[3u].y);
						let v293 = ((v283 * v292) - (v284 * v291));
						let v294 = ((v284 * v290) - (v282 * v292));
						let v295 = ((v282 * v291) - (v283 * v290));
						let v296 = bitcast<f32>(signature_[3u].z);
						let v297 = bitcast<f32>(signature_[3u].w);
						let v298 = bitcast<f32>(signature_[4u].x);
						let v299 = ((v283 * v298) - (v284 * v297));
						let v300 = ((v284 * v296) - (v282 * v298));
						let v301 = ((v282 * v297) - (v283 * v296));
						let v302 = bitcast<f32>(signature_[4u].y);
						let v303 = bitcast<f32>(signature_[4u].z);
						let v304 = bitcast<f32>(signature_[4u].w);
						let v305 = ((v283 * v304) - (v284 * v303));
						let v306 = ((v284 * v302) - (v282 * v304));
						let v307 = ((v282 * v303) - (v283 * v302));
						v269 = ((v304 + (v288 * v307)) + (v289 * ((v282 * v306) - (v283 * v305))));
						v270 = ((v303 + (v288 * v306)) + (v289 * ((v284 * v305) - (v282 * v307))));
						v271 = ((v302 + (v288 * v305)) + (v289 * ((v283 * v307) - (v284 * v306))));
						v272 = ((v298 + (v288 * v301)) + (v289 * ((v282 * v300) - (v283 * v299))));
						v273 = ((v297 + (v288 * v300)) + (v289 * ((v284 * v299) - (v282 * v301))));
						v274 = ((v296 + (v288 * v299)) + (v289 * ((v283 * v301) - (v284 * v300))));
						v275 = ((v290 + (v288 * v293)) + (v289 * ((v283 * v295) - (v284 * v294))));
						v276 = ((v291 + (v288 * v294)) + (v289 * ((v284 * v293) - (v282 * v295))));
						v277 = ((v292 + (v288 * v295)) + (v289 * ((v282 * v294) - (v283 * v293))));
						v278 = false;
					}
					var v308 = v277;
					var v309 = v276;
					var v310 = v275;
					var v311 = v274;
					var v312 = v273;
					var v313 = v272;
					var v314 = v271;
					var v315 = v270;
					var v316 = v269;
					if v278 {
						v308 = bitcast<f32>(signature_[3u].y);
						v309 = bitcast<f32>(signature_[3u].x);
						v310 = bitcast<f32>(signature_[2u].w);
						v311 = bitcast<f32>(signature_[3u].z);
						v312 = bitcast<f32>(signature_[3u].w);
						v313 = bitcast<f32>(signature_[4u].x);
						v314 = bitcast<f32>(signature_[4u].y);
						v315 = bitcast<f32>(signature_[4u].z);
						v316 = bitcast<f32>(signature_[4u].w);
					}
					let v317 = (v12 - (bitcast<f32>(signature_[5u].x) - (v264 * bitcast<f32>(signature_[5u].w))));
					let v318 = (v13 - (bitcast<f32>(signature_[5u].y) - (v264 * bitcast<f32>(signature_[6u].x))));
					let v319 = (v14 - (bitcast<f32>(signature_[5u].z) - (v264 * bitcast<f32>(signature_[6u].y))));
					let v320 = (((v310 * v317) + (v309 * v318)) + (v308 * v319));
					let v321 = (((v311 * v317) + (v312 * v318)) + (v313 * v319));
					let v322 = (((v314 * v317) + (v315 * v318)) + (v316 * v319));
					let v323 = (bitcast<f32>(signature_[7u].y) - v262);
					let v324 = (bitcast<f32>(signature_[7u].z) - v262);
					let v325 = (bitcast<f32>(signature_[7u].w) - v262);
					var v326 = 0u;
					if (max(max((abs(v320) - v323), (abs(v321) - v324)), (abs(v322) - v325)) > 0f) {
						let v327 = ((((select(0u, 2u, (v321 > v324)) | u32((v321 < (-v324)))) << 2u) | (select(0u, 2u, (v320 > v323)) | u32((v320 < (-v323))))) | ((select(0u, 2u, (v322 > v325)) | u32((v322 < (-v325)))) << 4u));
						v326 = v327;
					}
					v263 = v326;
				}
				let v328 = signature_[19u].x;
				var v329 = 0u;
				var v330 = 0u;
				var v331 = 0u;
				if (signature_[19u].y != 0u) {
					let v332 = v328 * 2u + v6;
					let v333 = signature_[19u].z;
					let v334 = v333 + v6 * 2u;
					let v335 = nearby_[v332];
					v329 = v335.x;
					v330 = v44;
					v331 = v334;
				}
				var v336 = 0f;
				var v337 = 0f;
				var v338 = 0f;
				var v339 = 0f;
				if ((v329 | v263) != 0u) {
					var v340 = 0u;
					if (v263 != 0u) {
						let v341 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v342 = bitcast<f32>(signature_[6u].z);
						let v343 = bitcast<f32>(signature_[6u].w);
						let v344 = bitcast<f32>(signature_[7u].x);
						let v345 = (((v342 * v342) + (v343 * v343)) + (v344 * v344));
						var v346 = f32();
						var v347 = f32();
						var v348 = f32();
						var v349 = f32();
						var v350 = f32();
						var v351 = f32();
						var v352 = f32();
						var v353 = f32();
						var v354 = f32();
						var v355 = true;
						if (!((abs(v341) * v345) < 1e-20f)) {
							let v356 = sqrt(v345);
							let v357 = (v356 * (-v341));
							let v358 = (1f / v356);
							let v359 = (v342 * v358);
							let v360 = (v343 * v358);
							let v361 = (v344 * v358);
							let v362 = (abs(v357) < 0.03f);
							var v363 = f32();
							var v364 = true;
							if (!v362) {
								v363 = sin(v357);
								v364 = false;
							}
							var v365 = v363;
							if v364 {
								v365 = (v357 * (1f - ((v357 * v357) / 6f)));
							}
							let v366 = select((1f - cos(v357)), (v357 * (v365 * 0.5f)), v362);
							let v367 = bitcast<f32>(signature_[2u].w);
							let v368 = bitcast<f32>(signature_[3u].x);
							let v369 = bitcast<f32>(signature_[3u].y);
							let v370 = ((v360 * v369) - (v361 * v368));
							let v371 = ((v361 * v367) - (v359 * v369));
							let v372 = ((v359 * v368) - (v360 * v367));
							let v373 = bitcast<f32>(signature_[3u].z);
							let v374 = bitcast<f32>(signature_[3u].w);
							let v375 = bitcast<f32>(signature_[4u].x);
							let v376 = ((v360 * v375) - (v361 * v374));
							let v377 = ((v361 * v373) - (v359 * v375));
							let v378 = ((v359 * v374) - (v360 * v373));
							let v379 = bitcast<f32>(signature_[4u].y);
							let v380 = bitcast<f32>(signature_[4u].z);
							let v381 = bitcast<f32>(signature_[4u].w);
							let v382 = ((v360 * v381) - (v361 * v380));
							let v383 = ((v361 * v379) - (v359 * v381));
							let v384 = ((v359 * v380) - (v360 * v379));
							v346 = ((v381 + (v365 * v384)) + (v366 * ((v359 * v383) - (v360 * v382))));
							v347 = ((v380 + (v365 * v383)) + (v366 * ((v361 * v382) - (v359 * v384))));
							v348 = ((v379 + (v365 * v382)) + (v366 * ((v360 * v384) - (v361 * v383))));
							v349 = ((v375 + (v365 * v378)) + (v366 * ((v359 * v377) - (v360 * v376))));
							v350 = ((v374 + (v365 * v377)) + (v366 * ((v361 * v376) - (v359 * v378))));
							v351 = ((v373 + (v365 * v376)) + (v366 * ((v360 * v378) - (v361 * v377))));
							v352 = ((v367 + (v365 * v370)) + (v366 * ((v360 * v372) - (v361 * v371))));
							v353 = ((v368 + (v365 * v371)) + (v366 * ((v361 * v370) - (v359 * v372))));
							v354 = ((v369 + (v365 * v372)) + (v366 * ((v359 * v371) - (v360 * v370))));
							v355 = false;
						}
						var v385 = v354;
						var v386 = v353;
						var v387 = v352;
						var v388 = v351;
						var v389 = v350;
						var v390 = v349;
						var v391 = v348;
						var v392 = v347;
						var v393 = v346;
						if v355 {
							v385 = bitcast<f32>(signature_[3u].y);
							v386 = bitcast<f32>(signature_[3u].x);
							v387 = bitcast<f32>(signature_[2u].w);
							v388 = bitcast<f32>(signature_[3u].z);
							v389 = bitcast<f32>(signature_[3u].w);
							v390 = bitcast<f32>(signature_[4u].x);
							v391 = bitcast<f32>(signature_[4u].y);
							v392 = bitcast<f32>(signature_[4u].z);
							v393 = bitcast<f32>(signature_[4u].w);
						}
						let v394 = (v12 - (bitcast<f32>(signature_[5u].x) - (v341 * bitcast<f32>(signature_[5u].w))));
						let v395 = (v13 - (bitcast<f32>(signature_[5u].y) - (v341 * bitcast<f32>(signature_[6u].x))));
						let v396 = (v14 - (bitcast<f32>(signature_[5u].z) - (v341 * bitcast<f32>(signature_[6u].y))));
						let v397 = (((v387 * v394) + (v386 * v395)) + (v385 * v396));
						let v398 = (((v388 * v394) + (v389 * v395)) + (v390 * v396));
						let v399 = (((v391 * v394) + (v392 * v395)) + (v393 * v396));
						let v400 = bitcast<f32>(signature_[7u].y);
						let v401 = bitcast<f32>(signature_[7u].z);
						let v402 = bitcast<f32>(signature_[7u].w);
						var v403 = v263;
						var v404 = 0u;
						var v405 = u32();
						loop {
							let v406 = v403;
							let v407 = v404;
							let v408 = countTrailingZeros(v406);
							let v409 = select(0f, 1f, (v408 < 2u));
							let v410 = select(0f, 1f, ((v408 & 30u) == 2u));
							let v411 = select(0f, 1f, (v408 > 3u));
							let v412 = ((v408 & 1u) == 0u);
							let v413 = select((-v411), v411, v412);
							let v414 = select((-v410), v410, v412);
							let v415 = select((-v409), v409, v412);
							let v416 = (((v402 * v411) + ((v400 * v409) + (v401 * v410))) + ((v399 * v413) + ((v397 * v415) + (v398 * v414))));
							let v417 = ((v391 * v413) + ((v387 * v415) + (v388 * v414)));
							let v418 = ((v392 * v413) + ((v386 * v415) + (v389 * v414)));
							let v419 = ((v393 * v413) + ((v385 * v415) + (v390 * v414)));
							var v420 = 0u;
							if (v407 != 0u) {
								var v421 = v407;
								var v422 = u32();
								loop {
									let v423 = v421;
									let v424 = (v423 + 4294967295u);
									let v425 = v424 * 2u;
									let v426 = stack[v425 * 4u + 4u];
									var v427 = v423;
									var v428 = true;
									if (bitcast<f32>(v426) > v416) {
										if (v423 < 5u) {
											let v429 = v423 * 2u;
											let v430 = stack[v425 * 4u + 1u];
											let v431 = stack[v425 * 4u + 2u];
											let v432 = stack[v425 * 4u + 3u];
											let v433 = stack[v425 * 4u + 4u];
											let v434 = stack[v425 * 4u + 5u];
											let v435 = stack[v425 * 4u + 6u];
											let v436 = stack[v425 * 4u + 7u];
											let v437 = stack[v425 * 4u + 8u];
											stack[v429 * 4u + 1u] = v430;
											stack[v429 * 4u + 2u] = v431;
											stack[v429 * 4u + 3u] = v432;
											stack[v429 * 4u + 4u] = v433;
											stack[v429 * 4u + 5u] = v434;
											stack[v429 * 4u + 6u] = v435;
											stack[v429 * 4u + 7u] = v436;
											stack[v429 * 4u + 8u] = v437;
										}
										v427 = 0u;
										v428 = (v424 == 0u);
									}
									if v428 {
										v422 = v427;
										break;
									}
									else {
										v421 = v424;
										continue;
									}
								}
								v420 = v422;
							}
							if (v420 < 5u) {
								let v438 = v420 * 2u;
								stack[v438 * 4u + 1u] = bitcast<u32>(v417);
								stack[v438 * 4u + 2u] = bitcast<u32>(v418);
								stack[v438 * 4u + 3u] = bitcast<u32>(v419);
								stack[v438 * 4u + 4u] = bitcast<u32>(v416);
								stack[v438 * 4u + 5u] = 1065353216u;
								stack[v438 * 4u + 6u] = 4294967295u;
								stack[v438 * 4u + 7u] = 0u;
								stack[v438 * 4u + 8u] = 2137108966u;
							}
							let v439 = (min(v407, 4u) + 1u);
							let v440 = ((v406 + 4294967295u) & v406);
							if (v440 == 0u) {
								v405 = v439;
								break;
							}
							else {
								v403 = v440;
								v404 = v439;
								continue;
							}
						}
						v340 = v405;
					}
					var v441 = v340;
					if (v329 != 0u) {
						let v442 = (v329 != 1u);
						let v443 = signature_[13u].x;
						var v444 = 0u;
						var v445 = v340;
						var v446 = u32();
						loop {
							let v447 = v444;
							let v448 = v445;
							let v449 = v331 + (v447 * v330) * 2u;
							let v450 = contacts_[v449];
							let v451 = bitcast<f32>(v450.x);
							let v452 = bitcast<f32>(v450.y);
							let v453 = bitcast<f32>(v450.z);
							let v454 = bitcast<f32>(v450.w);
							let v455 = contacts_[v449 + 1u];
							let v456 = bitcast<f32>(v455.x);
							let v457 = bitcast<f32>(v455.y);
							let v458 = bitcast<f32>(v455.z);
							let v459 = (v455.w & 4095u);
							var v460 = 0f;
							if v442 {
								let v461 = v443 + v459 * 27u;
								let v462 = colliders_[v461 + 26u];
								v460 = ((bitcast<f32>(v462.y) + bitcast<f32>(v462.z)) + bitcast<f32>(v462.w));
							}
							let v463 = (v455.w >> 12u);
							let v464 = (((v456 * v456) + (v457 * v457)) + (v458 * v458));
							let v465 = (v464 > 0f);
							let v466 = (((v451 * v456) + (v452 * v457)) + (v453 * v458));
							let v467 = ((v466 < 0f) & ((v466 * v466) > (v464 * 0.85f)));
							let v468 = select(3e+38f, v460, (v460 > 0f));
							var v469 = 0u;
							if (v448 != 0u) {
								var v470 = v448;
								var v471 = u32();
								loop {
									let v472 = v470;
									let v473 = (v472 + 4294967295u);
									let v474 = v473 * 2u;
									let v475 = stack[v474 * 4u + 4u];
									var v476 = v472;
									var v477 = true;
									if (bitcast<f32>(v475) > v454) {
										if (v472 < 5u) {
											let v478 = v472 * 2u;
											let v479 = stack[v474 * 4u + 1u];
											let v480 = stack[v474 * 4u + 2u];
											let v481 = stack[v474 * 4u + 3u];
											let v482 = stack[v474 * 4u + 4u];
											let v483 = stack[v474 * 4u + 5u];
											let v484 = stack[v474 * 4u + 6u];
											let v485 = stack[v474 * 4u + 7u];
											let v486 = stack[v474 * 4u + 8u];
											stack[v478 * 4u + 1u] = v479;
											stack[v478 * 4u + 2u] = v480;
											stack[v478 * 4u + 3u] = v481;
											stack[v478 * 4u + 4u] = v482;
											stack[v478 * 4u + 5u] = v483;
											stack[v478 * 4u + 6u] = v484;
											stack[v478 * 4u + 7u] = v485;
											stack[v478 * 4u + 8u] = v486;
										}
										v476 = 0u;
										v477 = (v473 == 0u);
									}
									if v477 {
										v471 = v476;
										break;
									}
									else {
										v470 = v473;
										continue;
									}
								}
								v469 = v471;
							}
							if (v469 < 5u) {
								let v487 = v469 * 2u;
								stack[v487 * 4u + 1u] = bitcast<u32>(v451);
								stack[v487 * 4u + 2u] = bitcast<u32>(v452);
								stack[v487 * 4u + 3u] = bitcast<u32>(v453);
								stack[v487 * 4u + 4u] = bitcast<u32>(v454);
								stack[v487 * 4u + 5u] = 1065353216u;
								stack[v487 * 4u + 6u] = v459;
								stack[v487 * 4u + 7u] = ((select(0u, 1048576u, v465) | v463) | select(0u, 2097152u, v467));
								stack[v487 * 4u + 8u] = bitcast<u32>(v468);
							}
							let v488 = (min(v448, 4u) + 1u);
							let v489 = (v447 + 1u);
							if (v489 == v329) {
								v446 = v488;
								break;
							}
							else {
								v444 = v489;
								v445 = v488;
								continue;
							}
						}
						v441 = v446;
					}
					let v490 = (v441 > 1u);
					if ((v329 != 0u) & v490) {
						var v491 = 0u;
						loop {
							let v492 = v491;
							let v493 = v492 * 2u;
							let v494 = stack[v493 * 4u + 4u];
							stack[v492 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v494));
							let v495 = stack[v493 * 4u + 1u];
							let v496 = stack[v493 * 4u + 2u];
							let v497 = stack[v493 * 4u + 3u];
							stack[v492 * 4u + 42u] = v495;
							stack[v492 * 4u + 43u] = v496;
							stack[v492 * 4u + 44u] = v497;
							let v498 = (v492 + 1u);
							if (v498 == v441) {
								break;
							}
							else {
								v491 = v498;
								continue;
							}
						}
						let v499 = stack[41u];
						let v500 = bitcast<f32>(v499);
						var v501 = 0u;
						loop {
							let v502 = v501;
							let v503 = stack[v502 * 4u + 41u];
							let v504 = stack[v502 * 4u + 42u];
							let v505 = bitcast<f32>(v504);
							let v506 = stack[v502 * 4u + 43u];
							let v507 = bitcast<f32>(v506);
							let v508 = stack[v502 * 4u + 44u];
							let v509 = bitcast<f32>(v508);
							var v510 = v509;
							var v511 = v507;
							var v512 = v505;
							var v513 = bitcast<f32>(v503);
							var v514 = 0u;
							var v515 = f32();
							var v516 = f32();
							var v517 = f32();
							var v518 = f32();
							loop {
								let v519 = v510;
								let v520 = v511;
								let v521 = v512;
								let v522 = v513;
								let v523 = v514;
								let v524 = stack[v523 * 4u + 42u];
								let v525 = bitcast<f32>(v524);
								let v526 = stack[v523 * 4u + 43u];
								let v527 = bitcast<f32>(v526);
								let v528 = stack[v523 * 4u + 44u];
								let v529 = bitcast<f32>(v528);
								let v530 = min(max((((((v505 * v525) + (v507 * v527)) + (v509 * v529)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v531 = v522;
								var v532 = v521;
								var v533 = v520;
								var v534 = v519;
								if (!((v523 == v502) | (v530 == 0f))) {
									let v535 = stack[v523 * 4u + 41u];
									let v536 = bitcast<f32>(v535);
									let v537 = (max((v500 * (1f - (((v521 * v525) + (v520 * v527)) + (v519 * v529)))), 0f) + 1e-09f);
									let v538 = min(max(((((v522 - v536) * 0.5f) / v537) + 0.5f), 0f), 1f);
									let v539 = (v530 * v538);
									let v540 = (v521 + ((v525 - v521) * v539));
									let v541 = (v520 + ((v527 - v520) * v539));
									let v542 = (v519 + ((v529 - v519) * v539));
									let v543 = inverseSqrt((((v542 * v542) + ((v540 * v540) + (v541 * v541))) + 1e-30f));
									v531 = (v522 + (v539 * ((v536 - v522) - (v537 * (1f - v538)))));
									v532 = (v543 * v540);
									v533 = (v543 * v541);
									v534 = (v543 * v542);
								}
								let v544 = (v523 + 1u);
								if (v544 == v441) {
									v515 = v531;
									v516 = v532;
									v517 = v533;
									v518 = v534;
									break;
								}
								else {
									v510 = v534;
									v511 = v533;
									v512 = v532;
									v513 = v531;
									v514 = v544;
									continue;
								}
							}
							let v545 = v502 * 2u;
							stack[v545 * 4u + 4u] = bitcast<u32>(v515);
							stack[v545 * 4u + 1u] = bitcast<u32>(v516);
							stack[v545 * 4u + 2u] = bitcast<u32>(v517);
							stack[v545 * 4u + 3u] = bitcast<u32>(v518);
							let v546 = (v502 + 1u);
							if (v546 == v441) {
								break;
							}
							else {
								v501 = v546;
								continue;
							}
						}
					}
					if v490 {
						var v547 = 1u;
						loop {
							let v548 = v547;
							let v549 = v548 * 2u;
							let v550 = stack[v549 * 4u + 5u];
							let v551 = stack[v549 * 4u + 1u];
							let v552 = bitcast<f32>(v551);
							let v553 = stack[v549 * 4u + 2u];
							let v554 = bitcast<f32>(v553);
							let v555 = stack[v549 * 4u + 3u];
							let v556 = bitcast<f32>(v555);
							var v557 = bitcast<f32>(v550);
							var v558 = 0u;
							var v559 = f32();
							loop {
								let v560 = v557;
								let v561 = v558;
								let v562 = v561 * 2u;
								let v563 = stack[v562 * 4u + 1u];
								let v564 = stack[v562 * 4u + 2u];
								let v565 = stack[v562 * 4u + 3u];
								let v566 = (v560 * (1f - min(max((((((v552 * bitcast<f32>(v563)) + (v554 * bitcast<f32>(v564))) + (v556 * bitcast<f32>(v565))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v567 = (v561 + 1u);
								if (v567 == v548) {
									v559 = v566;
									break;
								}
								else {
									v557 = v566;
									v558 = v567;
									continue;
								}
							}
							stack[v549 * 4u + 5u] = bitcast<u32>(v559);
							let v568 = (v548 + 1u);
							if (v568 == v441) {
								break;
							}
							else {
								v547 = v568;
								continue;
							}
						}
					}
					var v569 = 0f;
					var v570 = 0f;
					var v571 = 0f;
					var v572 = 0f;
					if (v441 != 0u) {
						let v573 = (bitcast<f32>(materials_[v26].y) < (v21 * 0.5f));
						let v574 = (1f / (v261 * (v21 * bitcast<f32>(materials_[v26 + 1u].x))));
						let v575 = bitcast<f32>(signature_[1u].x);
						let v576 = (v261 * 2f);
						let v577 = signature_[13u].x;
						let v578 = (signature_[13u].z == 0u);
						let v579 = (v575 + bitcast<f32>(signature_[1u].y));
						let v580 = bitcast<f32>(signature_[6u].z);
						let v581 = bitcast<f32>(signature_[6u].w);
						let v582 = bitcast<f32>(signature_[7u].x);
						let v583 = bitcast<f32>(signature_[5u].w);
						let v584 = bitcast<f32>(signature_[6u].x);
						let v585 = bitcast<f32>(signature_[6u].y);
						let v586 = (v12 - (bitcast<f32>(signature_[5u].x) - (v579 * v583)));
						let v587 = (v13 - (bitcast<f32>(signature_[5u].y) - (v579 * v584)));
						let v588 = (v14 - (bitcast<f32>(signature_[5u].z) - (v579 * v585)));
						let v589 = (v583 + ((v581 * v588) - (v582 * v587)));
						let v590 = (v584 + ((v582 * v586) - (v580 * v588)));
						let v591 = (v585 + ((v580 * v587) - (v581 * v586)));
						var v592 = 0u;
						var v593 = 0f;
						var v594 = 0f;
						var v595 = 0f;
						var v596 = 0f;
						var v597 = f32();
						var v598 = f32();
						var v599 = f32();
						var v600 = f32();
						loop {
							let v601 = v592;
							let v602 = v593;
							let v603 = v594;
							let v604 = v595;
							let v605 = v596;
							let v606 = v601 * 2u;
							let v607 = stack[v606 * 4u + 4u];
							let v608 = bitcast<f32>(v607);
							let v609 = stack[v606 * 4u + 5u];
							let v610 = bitcast<f32>(v609);
							let v611 = stack[v606 * 4u + 6u];
							let v612 = stack[v606 * 4u + 7u];
							var v613 = 1f;
							if v573 {
								v613 = min(max((1.5f - (((v608 / v261) + (-1f)) * 5f)), 0f), 1f);
							}
							let v614 = (((v575 * (v574 * (v610 * min(max(((1.25f - ((v608 * 0.5f) / v261)) * 1.3333334f), 0f), 1f)))) / v576) * v613);
							var v615 = v605;
							var v616 = v604;
							var v617 = v603;
							var v618 = v602;
							if (v614 > 0f) {
								let v619 = (v611 == 4294967295u);
								var v620 = v619;
								if (!v619) {
									let v621 = v577 + v611 * 27u;
									let v622 = colliders_[v621 + 24u];
									v620 = (bitcast<f32>(v622.x) < 0f);
								}
								var v623 = v602;
								var v624 = v603;
								var v625 = v604;
								var v626 = v605;
								if v620 {
									let v627 = (v602 + v614);
									var v628 = v591;
									var v629 = v590;
									var v630 = v589;
									if (!(v578 | v619)) {
										let v631 = v577 + (v611 & 4095u) * 27u;
										let v632 = colliders_[v631 + 22u];
										let v633 = colliders_[v631 + 23u];
										let v634 = bitcast<f32>(v633.y);
										let v635 = bitcast<f32>(v633.z);
										let v636 = bitcast<f32>(v633.w);
										let v637 = colliders_[v631 + 21u];
										let v638 = (v12 - bitcast<f32>(v637.w));
										let v639 = (v13 - bitcast<f32>(v632.x));
										let v640 = (v14 - bitcast<f32>(v632.y));
										let v641 = (bitcast<f32>(v632.z) + ((v635 * v640) - (v636 * v639)));
										let v642 = (bitcast<f32>(v632.w) + ((v636 * v638) - (v634 * v640)));
										let v643 = (bitcast<f32>(v633.x) + ((v634 * v639) - (v635 * v638)));
										let v644 = colliders_[v631 + 2u];
										var v645 = 0f;
										var v646 = 0f;
										var v647 = 0f;
										if (!(bitcast<f32>(v644.z) == 0f)) {
											let v648 = colliders_[v631 + 19u];
											let v649 = bitcast<f32>(v648.z);
											let v650 = bitcast<f32>(v648.w);
											let v651 = colliders_[v631 + 20u];
											let v652 = bitcast<f32>(v651.x);
											let v653 = (((v638 * v649) + (v639 * v650)) + (v640 * v652));
											let v654 = bitcast<f32>(v651.y);
											let v655 = bitcast<f32>(v651.z);
											let v656 = bitcast<f32>(v651.w);
											let v657 = (((v638 * v654) + (v639 * v655)) + (v640 * v656));
											let v658 = colliders_[v631 + 21u];
											let v659 = bitcast<f32>(v658.x);
											let v660 = bitcast<f32>(v658.y);
											let v661 = bitcast<f32>(v658.z);
											let v662 = (((v638 * v659) + (v639 * v660)) + (v640 * v661));
											let v663 = colliders_[v631 + 2u];
											let v664 = bitcast<f32>(v663.w);
											let v665 = colliders_[v631];
											let v666 = ((((v612 << 12u) | v611) >> 12u) * 3u);
											let v667 = v665.z + v666;
											let v668 = pool_[v667];
											let v669 = bitcast<f32>(v668.x);
											let v670 = bitcast<f32>(v668.y);
											let v671 = bitcast<f32>(v668.z);
											let v672 = pool_[v667 + 1u];
											let v673 = bitcast<f32>(v672.x);
											let v674 = bitcast<f32>(v672.y);
											let v675 = bitcast<f32>(v672.z);
											let v676 = pool_[v667 + 2u];
											let v677 = bitcast<f32>(v676.x);
											let v678 = bitcast<f32>(v676.y);
											let v679 = bitcast<f32>(v676.z);
											var v680 = v669;
											var v681 = v670;
											var v682 = v671;
											var v683 = v673;
											var v684 = v674;
											var v685 = v675;
											var v686 = v677;
											var v687 = v678;
											var v688 = v679;
											if (!(v664 == 0f)) {
												let v689 = colliders_[v631 + 2u];
												let v690 = v689.x + v666;
												let v691 = pool_[v690];
												let v692 = pool_[v690 + 1u];
												let v693 = pool_[v690 + 2u];
												v680 = (v669 - (v664 * bitcast<f32>(v691.x)));
												v681 = (v670 - (v664 * bitcast<f32>(v691.y)));
												v682 = (v671 - (v664 * bitcast<f32>(v691.z)));
												v683 = (v673 - (v664 * bitcast<f32>(v692.x)));
												v684 = (v674 - (v664 * bitcast<f32>(v692.y)));
												v685 = (v675 - (v664 * bitcast<f32>(v692.z)));
												v686 = (v677 - (v664 * bitcast<f32>(v693.x)));
												v687 = (v678 - (v664 * bitcast<f32>(v693.y)));
												v688 = (v679 - (v664 * bitcast<f32>(v693.z)));
											}
											let v694 = colliders_[v631 + 7u];
											let v695 = colliders_[v631 + 8u];
											let v696 = colliders_[v631 + 9u];
											let v697 = (((v653 * bitcast<f32>(v694.y)) + (v657 * bitcast<f32>(v695.x))) + (v662 * bitcast<f32>(v695.w)));
											let v698 = (((v653 * bitcast<f32>(v694.z)) + (v657 * bitcast<f32>(v695.y))) + (v662 * bitcast<f32>(v696.x)));
											let v699 = (((v653 * bitcast<f32>(v694.w)) + (v657 * bitcast<f32>(v695.z))) + (v662 * bitcast<f32>(v696.y)));
											let v700 = (v683 - v680);
											let v701 = (v684 - v681);
											let v702 = (v685 - v682);
											let v703 = (v686 - v680);
											let v704 = (v687 - v681);
											let v705 = (v688 - v682);
											let v706 = ((v701 * v705) - (v702 * v704));
											let v707 = ((v702 * v703) - (v700 * v705));
											let v708 = ((v700 * v704) - (v701 * v703));
											let v709 = (v680 - v697);
											let v710 = (v681 - v698);
											let v711 = (v682 - v699);
											let v712 = (v683 - v697);
											let v713 = (v684 - v698);
											let v714 = (v685 - v699);
											let v715 = (v686 - v697);
											let v716 = (v687 - v698);
											let v717 = (v688 - v699);
											let v718 = max(((v708 * ((v712 * v716) - (v715 * v713))) + ((v706 * ((v713 * v717) - (v716 * v714))) + (v707 * ((v715 * v714) - (v712 * v717))))), 1e-30f);
											let v719 = max(((v708 * ((v715 * v710) - (v709 * v716))) + ((v706 * ((v716 * v711) - (v710 * v717))) + (v707 * ((v709 * v717) - (v715 * v711))))), 1e-30f);
											let v720 = max(((v708 * ((v709 * v713) - (v712 * v710))) + ((v706 * ((v710 * v714) - (v713 * v711))) + (v707 * ((v712 * v711) - (v709 * v714))))), 1e-30f);
											let v721 = (1f / (v720 + (v718 + v719)));
											let v722 = (v718 * v721);
											let v723 = (v719 * v721);
											let v724 = (v720 * v721);
											let v725 = colliders_[v631 + 2u];
											let v726 = v725.x + v666;
											let v727 = pool_[v726];
											let v728 = pool_[v726 + 1u];
											let v729 = pool_[v726 + 2u];
											let v730 = ((bitcast<f32>(v729.x) * v724) + ((bitcast<f32>(v727.x) * v722) + (bitcast<f32>(v728.x) * v723)));
											let v731 = ((bitcast<f32>(v729.y) * v724) + ((bitcast<f32>(v727.y) * v722) + (bitcast<f32>(v728.y) * v723)));
											let v732 = ((bitcast<f32>(v729.z) * v724) + ((bitcast<f32>(v727.z) * v722) + (bitcast<f32>(v728.z) * v723)));
											let v733 = colliders_[v631 + 5u];
											let v734 = colliders_[v631 + 6u];
											let v735 = (((bitcast<f32>(v733.x) * v730) + (bitcast<f32>(v733.w) * v731)) + (v732 * bitcast<f32>(v734.z)));
											let v736 = (((bitcast<f32>(v733.y) * v730) + (bitcast<f32>(v734.x) * v731)) + (v732 * bitcast<f32>(v734.w)));
											let v737 = (((bitcast<f32>(v733.z) * v730) + (bitcast<f32>(v734.y) * v731)) + (v732 * bitcast<f32>(v694.x)));
											v645 = (((v652 * v735) + (v656 * v736)) + (v661 * v737));
											v646 = (((v650 * v735) + (v655 * v736)) + (v660 * v737));
											v647 = (((v649 * v735) + (v654 * v736)) + (v659 * v737));
										}
										v628 = (v643 + v645);
										v629 = (v642 + v646);
										v630 = (v641 + v647);
									}
									v623 = v627;
									v624 = (v603 + (v614 * (v18 - v630)));
									v625 = (v604 + (v614 * (v19 - v629)));
									v626 = (v605 + (v614 * (v20 - v628)));
								}
								v615 = v626;
								v616 = v625;
								v617 = v624;
								v618 = v623;
							}
							let v738 = (v601 + 1u);
							if (v738 == v441) {
								v597 = v615;
								v598 = v616;
								v599 = v617;
								v600 = v618;
								break;
							}
							else {
								v592 = v738;
								v593 = v618;
								v594 = v617;
								v595 = v616;
								v596 = v615;
								continue;
							}
						}
						v569 = v600;
						v570 = v599;
						v571 = v598;
						v572 = v597;
					}
					v336 = v569;
					v337 = v570;
					v338 = v571;
					v339 = v572;
				}
				v257 = v336;
				v258 = v337;
				v259 = v338;
				v260 = v339;
			}
			var v739 = v258;
			var v740 = v259;
			var v741 = v260;
			if v28 {
				var v742 = 0f;
				if (v257 > 0f) {
					v742 = max((1f - (bitcast<f32>(materials_[v26].y) / v21)), 0f);
				}
				let v743 = viscous_history_[v29 * 4u];
				let v744 = viscous_history_[v29 * 4u + 1u];
				let v745 = viscous_history_[v29 * 4u + 2u];
				let v746 = (1f / (v257 + 1e-20f));
				let v747 = (v742 * ((v258 * v746) + bitcast<f32>(v743)));
				let v748 = (v742 * ((v259 * v746) + bitcast<f32>(v744)));
				let v749 = (v742 * ((v260 * v746) + bitcast<f32>(v745)));
				viscous_history_[v29 * 4u] = bitcast<u32>(v747);
				viscous_history_[v29 * 4u + 1u] = bitcast<u32>(v748);
				viscous_history_[v29 * 4u + 2u] = bitcast<u32>(v749);
				v739 = (v258 + (v257 * v747));
				v740 = (v259 + (v257 * v748));
				v741 = (v260 + (v257 * v749));
			}
			let v750 = motion_[v23];
			let v751 = (1f / bitcast<f32>(materials_[v26 + 1u].x));
			let v752 = (((bitcast<f32>(v750.x) - v18) + (v50 * v751)) - v739);
			let v753 = (((bitcast<f32>(v750.y) - v19) + (v51 * v751)) - v740);
			let v754 = (((bitcast<f32>(v750.z) - v20) + (v52 * v751)) - v741);
			let v755 = signature_[20u].z;
			let v756 = v755 + v6;
			let v757 = signature_[21u].x;
			let v758 = v757 + v6;
			viscous_rhs_[v756] = vec4u(bitcast<u32>(v752), bitcast<u32>(v753), bitcast<u32>(v754), bitcast<u32>(v257));
			viscous_change_[v758] = vec4u(bitcast<u32>(v752), bitcast<u32>(v753), bitcast<u32>(v754), bitcast<u32>(v21));
		}
	}
}
