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
			let v37 = select((v36 & 1073741823u), 0u, (v36 == 4294967295u));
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
				let v59 = (((v37 + 4294967295u) / 6u) + 1u);
				let v60 = v38 * 4u + v6;
				var v61 = v43;
				var v62 = v42;
				var v63 = v41;
				var v64 = v40;
				var v65 = 0u;
				var v66 = 1u;
				var v67 = v46;
				var v68 = 0u;
				var v69 = 0f;
				var v70 = 0f;
				var v71 = 0f;
				var v72 = f32();
				var v73 = f32();
				var v74 = f32();
				loop {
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
					let v85 = v71;
					let v86 = (v78 & 2097151u);
					let v87 = (rotate_in(v77, v78, 11u) & 2097151u);
					let v88 = (v77 >> 10u);
					let v89 = (v76 & 2097151u);
					let v90 = (rotate_in(v75, v76, 11u) & 2097151u);
					let v91 = (v75 >> 10u);
					var v92 = v86;
					var v93 = v87;
					var v94 = v88;
					var v95 = v89;
					var v96 = v90;
					var v97 = v91;
					if (v81 != 0u) {
						v92 = (((v81 << 21u) & 31457280u) | v86);
						v93 = (((v81 << 17u) & 31457280u) | v87);
						v94 = (((v81 << 13u) & 31457280u) | v88);
						v95 = (((v81 << 9u) & 31457280u) | v89);
						v96 = (((v81 << 5u) & 31457280u) | v90);
						v97 = (((v81 << 1u) & 31457280u) | v91);
					}
					let v98 = (v79 + 6u);
					var v99 = v75;
					var v100 = v76;
					var v101 = v77;
					var v102 = v78;
					var v103 = v81;
					if (v98 < v37) {
						let v104 = v39 + (v80 * v44);
						let v105 = neighbors_[v104 * 4u];
						let v106 = neighbors_[v104 * 4u + 1u];
						let v107 = neighbors_[v104 * 4u + 2u];
						let v108 = neighbors_[v104 * 4u + 3u];
						var v109 = 0u;
						if v45 {
							let v110 = v60 + ((v80 + v54) * v44);
							let v111 = neighbors_[v110];
							v109 = v111;
						}
						v99 = v108;
						v100 = v107;
						v101 = v106;
						v102 = v105;
						v103 = v109;
					}
					let v112 = v9 + v92;
					let v113 = pressure_point_[v112];
					let v114 = (bitcast<f32>(v113.x) - v12);
					let v115 = (bitcast<f32>(v113.y) - v13);
					let v116 = (bitcast<f32>(v113.z) - v14);
					let v117 = v15 + v92;
					let v118 = viscous_start_[v117];
					let v119 = (v21 + bitcast<f32>(v118.w));
					let v120 = min(max((1f - ((v56 * (((v114 * v114) + (v115 * v115)) + (v116 * v116))) * 0.20661156f)), 0f), 1f);
					let v121 = (v120 * v120);
					let v122 = ((v57 * (v121 * v121)) / v119);
					let v123 = (((v114 * (bitcast<f32>(v118.x) - v18)) + (v115 * (bitcast<f32>(v118.y) - v19))) + (v116 * (bitcast<f32>(v118.z) - v20)));
					var v124 = v82;
					var v125 = v123;
					if (v58 & (v82 < v53)) {
						let v126 = v22 + v92;
						let v127 = motion_[v126];
						let v128 = v25 + ((v127.w >> 24u) & 15u) * 6u;
						let v129 = v30 + v82;
						let v130 = viscous_history_[v129];
						let v131 = ((v123 + bitcast<f32>(v130)) * max((1f - ((bitcast<f32>(materials_[v128].y) + bitcast<f32>(materials_[v26].y)) / v119)), 0f));
						viscous_history_[v129] = bitcast<u32>(v131);
						v124 = (v82 + 1u);
						v125 = (v123 + v131);
					}
					let v132 = (v122 * v125);
					let v133 = (v83 + (v114 * v132));
					let v134 = (v84 + (v115 * v132));
					let v135 = (v85 + (v116 * v132));
					let v136 = v9 + v93;
					let v137 = pressure_point_[v136];
					let v138 = (bitcast<f32>(v137.x) - v12);
					let v139 = (bitcast<f32>(v137.y) - v13);
					let v140 = (bitcast<f32>(v137.z) - v14);
					let v141 = v15 + v93;
					let v142 = viscous_start_[v141];
					let v143 = (v21 + bitcast<f32>(v142.w));
					let v144 = min(max((1f - ((v56 * (((v138 * v138) + (v139 * v139)) + (v140 * v140))) * 0.20661156f)), 0f), 1f);
					let v145 = (v144 * v144);
					let v146 = ((v57 * (v145 * v145)) / v143);
					let v147 = (((v138 * (bitcast<f32>(v142.x) - v18)) + (v139 * (bitcast<f32>(v142.y) - v19))) + (v140 * (bitcast<f32>(v142.z) - v20)));
					var v148 = v124;
					var v149 = v147;
					if (v58 & (v124 < v53)) {
						let v150 = v22 + v93;
						let v151 = motion_[v150];
						let v152 = v25 + ((v151.w >> 24u) & 15u) * 6u;
						let v153 = v30 + v124;
						let v154 = viscous_history_[v153];
						let v155 = ((v147 + bitcast<f32>(v154)) * max((1f - ((bitcast<f32>(materials_[v152].y) + bitcast<f32>(materials_[v26].y)) / v143)), 0f));
						viscous_history_[v153] = bitcast<u32>(v155);
						v148 = (v124 + 1u);
						v149 = (v147 + v155);
					}
					let v156 = (v146 * v149);
					let v157 = (v133 + (v138 * v156));
					let v158 = (v134 + (v139 * v156));
					let v159 = (v135 + (v140 * v156));
					let v160 = v9 + v94;
					let v161 = pressure_point_[v160];
					let v162 = (bitcast<f32>(v161.x) - v12);
					let v163 = (bitcast<f32>(v161.y) - v13);
					let v164 = (bitcast<f32>(v161.z) - v14);
					let v165 = v15 + v94;
					let v166 = viscous_start_[v165];
					let v167 = (v21 + bitcast<f32>(v166.w));
					let v168 = min(max((1f - ((v56 * (((v162 * v162) + (v163 * v163)) + (v164 * v164))) * 0.20661156f)), 0f), 1f);
					let v169 = (v168 * v168);
					let v170 = ((v57 * (v169 * v169)) / v167);
					let v171 = (((v162 * (bitcast<f32>(v166.x) - v18)) + (v163 * (bitcast<f32>(v166.y) - v19))) + (v164 * (bitcast<f32>(v166.z) - v20)));
					var v172 = v148;
					var v173 = v171;
					if (v58 & (v148 < v53)) {
						let v174 = v22 + v94;
						let v175 = motion_[v174];
						let v176 = v25 + ((v175.w >> 24u) & 15u) * 6u;
						let v177 = v30 + v148;
						let v178 = viscous_history_[v177];
						let v179 = ((v171 + bitcast<f32>(v178)) * max((1f - ((bitcast<f32>(materials_[v176].y) + bitcast<f32>(materials_[v26].y)) / v167)), 0f));
						viscous_history_[v177] = bitcast<u32>(v179);
						v172 = (v148 + 1u);
						v173 = (v171 + v179);
					}
					let v180 = (v170 * v173);
					let v181 = (v157 + (v162 * v180));
					let v182 = (v158 + (v163 * v180));
					let v183 = (v159 + (v164 * v180));
					let v184 = v9 + v95;
					let v185 = pressure_point_[v184];
					let v186 = (bitcast<f32>(v185.x) - v12);
					let v187 = (bitcast<f32>(v185.y) - v13);
					let v188 = (bitcast<f32>(v185.z) - v14);
					let v189 = v15 + v95;
					let v190 = viscous_start_[v189];
					let v191 = (v21 + bitcast<f32>(v190.w));
					let v192 = min(max((1f - ((v56 * (((v186 * v186) + (v187 * v187)) + (v188 * v188))) * 0.20661156f)), 0f), 1f);
					let v193 = (v192 * v192);
					let v194 = ((v57 * (v193 * v193)) / v191);
					let v195 = (((v186 * (bitcast<f32>(v190.x) - v18)) + (v187 * (bitcast<f32>(v190.y) - v19))) + (v188 * (bitcast<f32>(v190.z) - v20)));
					var v196 = v172;
					var v197 = v195;
					if (v58 & (v172 < v53)) {
						let v198 = v22 + v95;
						let v199 = motion_[v198];
						let v200 = v25 + ((v199.w >> 24u) & 15u) * 6u;
						let v201 = v30 + v172;
						let v202 = viscous_history_[v201];
						let v203 = ((v195 + bitcast<f32>(v202)) * max((1f - ((bitcast<f32>(materials_[v200].y) + bitcast<f32>(materials_[v26].y)) / v191)), 0f));
						viscous_history_[v201] = bitcast<u32>(v203);
						v196 = (v172 + 1u);
						v197 = (v195 + v203);
					}
					let v204 = (v194 * v197);
					let v205 = (v181 + (v186 * v204));
					let v206 = (v182 + (v187 * v204));
					let v207 = (v183 + (v188 * v204));
					let v208 = v9 + v96;
					let v209 = pressure_point_[v208];
					let v210 = (bitcast<f32>(v209.x) - v12);
					let v211 = (bitcast<f32>(v209.y) - v13);
					let v212 = (bitcast<f32>(v209.z) - v14);
					let v213 = v15 + v96;
					let v214 = viscous_start_[v213];
					let v215 = (v21 + bitcast<f32>(v214.w));
					let v216 = min(max((1f - ((v56 * (((v210 * v210) + (v211 * v211)) + (v212 * v212))) * 0.20661156f)), 0f), 1f);
					let v217 = (v216 * v216);
					let v218 = ((v57 * (v217 * v217)) / v215);
					let v219 = (((v210 * (bitcast<f32>(v214.x) - v18)) + (v211 * (bitcast<f32>(v214.y) - v19))) + (v212 * (bitcast<f32>(v214.z) - v20)));
					var v220 = v196;
					var v221 = v219;
					if (v58 & (v196 < v53)) {
						let v222 = v22 + v96;
						let v223 = motion_[v222];
						let v224 = v25 + ((v223.w >> 24u) & 15u) * 6u;
						let v225 = v30 + v196;
						let v226 = viscous_history_[v225];
						let v227 = ((v219 + bitcast<f32>(v226)) * max((1f - ((bitcast<f32>(materials_[v224].y) + bitcast<f32>(materials_[v26].y)) / v215)), 0f));
						viscous_history_[v225] = bitcast<u32>(v227);
						v220 = (v196 + 1u);
						v221 = (v219 + v227);
					}
					let v228 = (v218 * v221);
					let v229 = (v205 + (v210 * v228));
					let v230 = (v206 + (v211 * v228));
					let v231 = (v207 + (v212 * v228));
					let v232 = v9 + v97;
					let v233 = pressure_point_[v232];
					let v234 = (bitcast<f32>(v233.x) - v12);
					let v235 = (bitcast<f32>(v233.y) - v13);
					let v236 = (bitcast<f32>(v233.z) - v14);
					let v237 = v15 + v97;
					let v238 = viscous_start_[v237];
					let v239 = (v21 + bitcast<f32>(v238.w));
					let v240 = min(max((1f - ((v56 * (((v234 * v234) + (v235 * v235)) + (v236 * v236))) * 0.20661156f)), 0f), 1f);
					let v241 = (v240 * v240);
					let v242 = ((v57 * (v241 * v241)) / v239);
					let v243 = (((v234 * (bitcast<f32>(v238.x) - v18)) + (v235 * (bitcast<f32>(v238.y) - v19))) + (v236 * (bitcast<f32>(v238.z) - v20)));
					var v244 = v220;
					var v245 = v243;
					if (v58 & (v220 < v53)) {
						let v246 = v22 + v97;
						let v247 = motion_[v246];
						let v248 = v25 + ((v247.w >> 24u) & 15u) * 6u;
						let v249 = v30 + v220;
						let v250 = viscous_history_[v249];
						let v251 = ((v243 + bitcast<f32>(v250)) * max((1f - ((bitcast<f32>(materials_[v248].y) + bitcast<f32>(materials_[v26].y)) / v239)), 0f));
						viscous_history_[v249] = bitcast<u32>(v251);
						v244 = (v220 + 1u);
						v245 = (v243 + v251);
					}
					let v252 = (v242 * v245);
					let v253 = (v229 + (v234 * v252));
					let v254 = (v230 + (v235 * v252));
					let v255 = (v231 + (v236 * v252));
					if (v80 == v59) {
						v72 = v253;
						v73 = v254;
						v74 = v255;
						break;
					}
					else {
						v61 = v99;
						v62 = v100;
						v63 = v101;
						v64 = v102;
						v65 = v98;
						v66 = (v80 + 1u);
						v67 = v103;
						v68 = v244;
						v69 = v253;
						v70 = v254;
						v71 = v255;
						continue;
					}
				}
				v50 = v72;
				v51 = v73;
				v52 = v74;
			}
			var v256 = 0f;
			var v257 = 0f;
			var v258 = 0f;
			var v259 = 0f;
			if (materials_[v26 + 4u].x == 0u) {
				let v260 = bitcast<f32>(signature_[0u].z);
				let v261 = (v260 * 3.2f);
				var v262 = 0u;
				if (signature_[8u].z != 0u) {
					let v263 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v264 = bitcast<f32>(signature_[6u].z);
					let v265 = bitcast<f32>(signature_[6u].w);
					let v266 = bitcast<f32>(signature_[7u].x);
					let v267 = (((v264 * v264) + (v265 * v265)) + (v266 * v266));
					var v268 = f32();
					var v269 = f32();
					var v270 = f32();
					var v271 = f32();
					var v272 = f32();
					var v273 = f32();
					var v274 = f32();
					var v275 = f32();
					var v276 = f32();
					var v277 = true;
					if (!((abs(v263) * v267) < 1e-20f)) {
						let v278 = sqrt(v267);
						let v279 = (v278 * (-v263));
						let v280 = (1f / v278);
						let v281 = (v264 * v280);
						let v282 = (v265 * v280);
						let v283 = (v266 * v280);
						let v284 = (abs(v279) < 0.03f);
						var v285 = f32();
						var v286 = true;
						if (!v284) {
							v285 = sin(v279);
							v286 = false;
						}
						var v287 = v285;
						if v286 {
							v287 = (v279 * (1f - ((v279 * v279) / 6f)));
						}
						let v288 = select((1f - cos(v279)), (v279 * (v287 * 0.5f)), v284);
						let v289 = bitcast<f32>(signature_[2u].w);
						let v290 = bitcast<f32>(signature_[3u].x);
						let v291 = bitcast<f32>(signature_[3u].y);
						let v292 = ((v282 * v291) - (v283 * v290));
						let v293 = ((v283 * v289) - (v281 * v291));
						let v294 = ((v281 * v290) - (v282 * v289));
						let v295 = bitcast<f32>(signature_[3u].z);
						let v296 = bitcast<f32>(signature_[3u].w);
						let v297 = bitcast<f32>(signature_[4u].x);
						let v298 = ((v282 * v297) - (v283 * v296));
						let v299 = ((v283 * v295) - (v281 * v297));
						let v300 = ((v281 * v296) - (v282 * v295));
						let v301 = bitcast<f32>(signature_[4u].y);
						let v302 = bitcast<f32>(signature_[4u].z);
						let v303 = bitcast<f32>(signature_[4u].w);
						let v304 = ((v282 * v303) - (v283 * v302));
						let v305 = ((v283 * v301) - (v281 * v303));
						let v306 = ((v281 * v302) - (v282 * v301));
						v268 = ((v303 + (v287 * v306)) + (v288 * ((v281 * v305) - (v282 * v304))));
						v269 = ((v302 + (v287 * v305)) + (v288 * ((v283 * v304) - (v281 * v306))));
						v270 = ((v301 + (v287 * v304)) + (v288 * ((v282 * v306) - (v283 * v305))));
						v271 = ((v297 + (v287 * v300)) + (v288 * ((v281 * v299) - (v282 * v298))));
						v272 = ((v296 + (v287 * v299)) + (v288 * ((v283 * v298) - (v281 * v300))));
						v273 = ((v295 + (v287 * v298)) + (v288 * ((v282 * v300) - (v283 * v299))));
						v274 = ((v289 + (v287 * v292)) + (v288 * ((v282 * v294) - (v283 * v293))));
						v275 = ((v290 + (v287 * v293)) + (v288 * ((v283 * v292) - (v281 * v294))));
						v276 = ((v291 + (v287 * v294)) + (v288 * ((v281 * v293) - (v282 * v292))));
						v277 = false;
					}
					var v307 = v276;
					var v308 = v275;
					var v309 = v274;
					var v310 = v273;
					var v311 = v272;
					var v312 = v271;
					var v313 = v270;
					var v314 = v269;
					var v315 = v268;
					if v277 {
						v307 = bitcast<f32>(signature_[3u].y);
						v308 = bitcast<f32>(signature_[3u].x);
						v309 = bitcast<f32>(signature_[2u].w);
						v310 = bitcast<f32>(signature_[3u].z);
						v311 = bitcast<f32>(signature_[3u].w);
						v312 = bitcast<f32>(signature_[4u].x);
						v313 = bitcast<f32>(signature_[4u].y);
						v314 = bitcast<f32>(signature_[4u].z);
						v315 = bitcast<f32>(signature_[4u].w);
					}
					let v316 = (v12 - (bitcast<f32>(signature_[5u].x) - (v263 * bitcast<f32>(signature_[5u].w))));
					let v317 = (v13 - (bitcast<f32>(signature_[5u].y) - (v263 * bitcast<f32>(signature_[6u].x))));
					let v318 = (v14 - (bitcast<f32>(signature_[5u].z) - (v263 * bitcast<f32>(signature_[6u].y))));
					let v319 = (((v309 * v316) + (v308 * v317)) + (v307 * v318));
					let v320 = (((v310 * v316) + (v311 * v317)) + (v312 * v318));
					let v321 = (((v313 * v316) + (v314 * v317)) + (v315 * v318));
					let v322 = (bitcast<f32>(signature_[7u].y) - v261);
					let v323 = (bitcast<f32>(signature_[7u].z) - v261);
					let v324 = (bitcast<f32>(signature_[7u].w) - v261);
					var v325 = 0u;
					if (max(max((abs(v319) - v322), (abs(v320) - v323)), (abs(v321) - v324)) > 0f) {
						let v326 = ((((select(0u, 2u, (v320 > v323)) | u32((v320 < (-v323)))) << 2u) | (select(0u, 2u, (v319 > v322)) | u32((v319 < (-v322))))) | ((select(0u, 2u, (v321 > v324)) | u32((v321 < (-v324)))) << 4u));
						v325 = v326;
					}
					v262 = v325;
				}
				let v327 = signature_[19u].x;
				var v328 = 0u;
				var v329 = 0u;
				var v330 = 0u;
				if (signature_[19u].y != 0u) {
					let v331 = signature_[19u].z;
					let v332 = v331 + v6 * 2u;
					let v333 = v327 * 2u + v6;
					let v334 = nearby_[v333];
					v328 = (vec2u(v334.x, v334.y).x & 15u);
					v329 = v44;
					v330 = v332;
				}
				var v335 = 0f;
				var v336 = 0f;
				var v337 = 0f;
				var v338 = 0f;
				if ((v328 | v262) != 0u) {
					var v339 = 0u;
					if (v262 != 0u) {
						let v340 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v341 = bitcast<f32>(signature_[6u].z);
						let v342 = bitcast<f32>(signature_[6u].w);
						let v343 = bitcast<f32>(signature_[7u].x);
						let v344 = (((v341 * v341) + (v342 * v342)) + (v343 * v343));
						var v345 = f32();
						var v346 = f32();
						var v347 = f32();
						var v348 = f32();
						var v349 = f32();
						var v350 = f32();
						var v351 = f32();
						var v352 = f32();
						var v353 = f32();
						var v354 = true;
						if (!((abs(v340) * v344) < 1e-20f)) {
							let v355 = sqrt(v344);
							let v356 = (v355 * (-v340));
							let v357 = (1f / v355);
							let v358 = (v341 * v357);
							let v359 = (v342 * v357);
							let v360 = (v343 * v357);
							let v361 = (abs(v356) < 0.03f);
							var v362 = f32();
							var v363 = true;
							if (!v361) {
								v362 = sin(v356);
								v363 = false;
							}
							var v364 = v362;
							if v363 {
								v364 = (v356 * (1f - ((v356 * v356) / 6f)));
							}
							let v365 = select((1f - cos(v356)), (v356 * (v364 * 0.5f)), v361);
							let v366 = bitcast<f32>(signature_[2u].w);
							let v367 = bitcast<f32>(signature_[3u].x);
							let v368 = bitcast<f32>(signature_[3u].y);
							let v369 = ((v359 * v368) - (v360 * v367));
							let v370 = ((v360 * v366) - (v358 * v368));
							let v371 = ((v358 * v367) - (v359 * v366));
							let v372 = bitcast<f32>(signature_[3u].z);
							let v373 = bitcast<f32>(signature_[3u].w);
							let v374 = bitcast<f32>(signature_[4u].x);
							let v375 = ((v359 * v374) - (v360 * v373));
							let v376 = ((v360 * v372) - (v358 * v374));
							let v377 = ((v358 * v373) - (v359 * v372));
							let v378 = bitcast<f32>(signature_[4u].y);
							let v379 = bitcast<f32>(signature_[4u].z);
							let v380 = bitcast<f32>(signature_[4u].w);
							let v381 = ((v359 * v380) - (v360 * v379));
							let v382 = ((v360 * v378) - (v358 * v380));
							let v383 = ((v358 * v379) - (v359 * v378));
							v345 = ((v380 + (v364 * v383)) + (v365 * ((v358 * v382) - (v359 * v381))));
							v346 = ((v379 + (v364 * v382)) + (v365 * ((v360 * v381) - (v358 * v383))));
							v347 = ((v378 + (v364 * v381)) + (v365 * ((v359 * v383) - (v360 * v382))));
							v348 = ((v374 + (v364 * v377)) + (v365 * ((v358 * v376) - (v359 * v375))));
							v349 = ((v373 + (v364 * v376)) + (v365 * ((v360 * v375) - (v358 * v377))));
							v350 = ((v372 + (v364 * v375)) + (v365 * ((v359 * v377) - (v360 * v376))));
							v351 = ((v366 + (v364 * v369)) + (v365 * ((v359 * v371) - (v360 * v370))));
							v352 = ((v367 + (v364 * v370)) + (v365 * ((v360 * v369) - (v358 * v371))));
							v353 = ((v368 + (v364 * v371)) + (v365 * ((v358 * v370) - (v359 * v369))));
							v354 = false;
						}
						var v384 = v353;
						var v385 = v352;
						var v386 = v351;
						var v387 = v350;
						var v388 = v349;
						var v389 = v348;
						var v390 = v347;
						var v391 = v346;
						var v392 = v345;
						if v354 {
							v384 = bitcast<f32>(signature_[3u].y);
							v385 = bitcast<f32>(signature_[3u].x);
							v386 = bitcast<f32>(signature_[2u].w);
							v387 = bitcast<f32>(signature_[3u].z);
							v388 = bitcast<f32>(signature_[3u].w);
							v389 = bitcast<f32>(signature_[4u].x);
							v390 = bitcast<f32>(signature_[4u].y);
							v391 = bitcast<f32>(signature_[4u].z);
							v392 = bitcast<f32>(signature_[4u].w);
						}
						let v393 = (v12 - (bitcast<f32>(signature_[5u].x) - (v340 * bitcast<f32>(signature_[5u].w))));
						let v394 = (v13 - (bitcast<f32>(signature_[5u].y) - (v340 * bitcast<f32>(signature_[6u].x))));
						let v395 = (v14 - (bitcast<f32>(signature_[5u].z) - (v340 * bitcast<f32>(signature_[6u].y))));
						let v396 = (((v386 * v393) + (v385 * v394)) + (v384 * v395));
						let v397 = (((v387 * v393) + (v388 * v394)) + (v389 * v395));
						let v398 = (((v390 * v393) + (v391 * v394)) + (v392 * v395));
						let v399 = bitcast<f32>(signature_[7u].y);
						let v400 = bitcast<f32>(signature_[7u].z);
						let v401 = bitcast<f32>(signature_[7u].w);
						var v402 = v262;
						var v403 = 0u;
						var v404 = u32();
						loop {
							let v405 = v402;
							let v406 = v403;
							let v407 = countTrailingZeros(v405);
							let v408 = select(0f, 1f, (v407 < 2u));
							let v409 = select(0f, 1f, ((v407 & 30u) == 2u));
							let v410 = select(0f, 1f, (v407 > 3u));
							let v411 = ((v407 & 1u) == 0u);
							let v412 = select((-v410), v410, v411);
							let v413 = select((-v409), v409, v411);
							let v414 = select((-v408), v408, v411);
							let v415 = (((v401 * v410) + ((v399 * v408) + (v400 * v409))) + ((v398 * v412) + ((v396 * v414) + (v397 * v413))));
							let v416 = ((v390 * v412) + ((v386 * v414) + (v387 * v413)));
							let v417 = ((v391 * v412) + ((v385 * v414) + (v388 * v413)));
							let v418 = ((v392 * v412) + ((v384 * v414) + (v389 * v413)));
							var v419 = 0u;
							if (v406 != 0u) {
								var v420 = v406;
								var v421 = u32();
								loop {
									let v422 = v420;
									let v423 = (v422 + 4294967295u);
									let v424 = v423 * 2u;
									let v425 = stack[v424 * 4u + 4u];
									var v426 = v422;
									var v427 = true;
									if (bitcast<f32>(v425) > v415) {
										if (v422 < 5u) {
											let v428 = v422 * 2u;
											let v429 = stack[v424 * 4u + 1u];
											let v430 = stack[v424 * 4u + 2u];
											let v431 = stack[v424 * 4u + 3u];
											let v432 = stack[v424 * 4u + 4u];
											let v433 = stack[v424 * 4u + 5u];
											let v434 = stack[v424 * 4u + 6u];
											let v435 = stack[v424 * 4u + 7u];
											let v436 = stack[v424 * 4u + 8u];
											stack[v428 * 4u + 1u] = v429;
											stack[v428 * 4u + 2u] = v430;
											stack[v428 * 4u + 3u] = v431;
											stack[v428 * 4u + 4u] = v432;
											stack[v428 * 4u + 5u] = v433;
											stack[v428 * 4u + 6u] = v434;
											stack[v428 * 4u + 7u] = v435;
											stack[v428 * 4u + 8u] = v436;
										}
										v426 = 0u;
										v427 = (v423 == 0u);
									}
									if v427 {
										v421 = v426;
										break;
									}
									else {
										v420 = v423;
										continue;
									}
								}
								v419 = v421;
							}
							if (v419 < 5u) {
								let v437 = v419 * 2u;
								stack[v437 * 4u + 1u] = bitcast<u32>(v416);
								stack[v437 * 4u + 2u] = bitcast<u32>(v417);
								stack[v437 * 4u + 3u] = bitcast<u32>(v418);
								stack[v437 * 4u + 4u] = bitcast<u32>(v415);
								stack[v437 * 4u + 5u] = 1065353216u;
								stack[v437 * 4u + 6u] = 4294967295u;
								stack[v437 * 4u + 7u] = 0u;
								stack[v437 * 4u + 8u] = 2137108966u;
							}
							let v438 = (min(v406, 4u) + 1u);
							let v439 = ((v405 + 4294967295u) & v405);
							if (v439 == 0u) {
								v404 = v438;
								break;
							}
							else {
								v402 = v439;
								v403 = v438;
								continue;
							}
						}
						v339 = v404;
					}
					var v440 = v339;
					if (v328 != 0u) {
						let v441 = (v328 != 1u);
						let v442 = signature_[13u].x;
						var v443 = 0u;
						var v444 = v339;
						var v445 = u32();
						loop {
							let v446 = v443;
							let v447 = v444;
							let v448 = v330 + (v446 * v329) * 2u;
							let v449 = contacts_[v448];
							let v450 = bitcast<f32>(v449.x);
							let v451 = bitcast<f32>(v449.y);
							let v452 = bitcast<f32>(v449.z);
							let v453 = bitcast<f32>(v449.w);
							let v454 = contacts_[v448 + 1u];
							let v455 = bitcast<f32>(v454.x);
							let v456 = bitcast<f32>(v454.y);
							let v457 = bitcast<f32>(v454.z);
							let v458 = (v454.w & 4095u);
							var v459 = 0f;
							if v441 {
								let v460 = v442 + v458 * 27u;
								let v461 = colliders_[v460 + 26u];
								v459 = ((bitcast<f32>(v461.y) + bitcast<f32>(v461.z)) + bitcast<f32>(v461.w));
							}
							let v462 = (v454.w >> 12u);
							let v463 = (((v455 * v455) + (v456 * v456)) + (v457 * v457));
							let v464 = (v463 > 0f);
							let v465 = (((v450 * v455) + (v451 * v456)) + (v452 * v457));
							let v466 = ((v465 < 0f) & ((v465 * v465) > (v463 * 0.85f)));
							let v467 = select(3e+38f, v459, (v459 > 0f));
							var v468 = 0u;
							if (v447 != 0u) {
								var v469 = v447;
								var v470 = u32();
								loop {
									let v471 = v469;
									let v472 = (v471 + 4294967295u);
									let v473 = v472 * 2u;
									let v474 = stack[v473 * 4u + 4u];
									var v475 = v471;
									var v476 = true;
									if (bitcast<f32>(v474) > v453) {
										if (v471 < 5u) {
											let v477 = v471 * 2u;
											let v478 = stack[v473 * 4u + 1u];
											let v479 = stack[v473 * 4u + 2u];
											let v480 = stack[v473 * 4u + 3u];
											let v481 = stack[v473 * 4u + 4u];
											let v482 = stack[v473 * 4u + 5u];
											let v483 = stack[v473 * 4u + 6u];
											let v484 = stack[v473 * 4u + 7u];
											let v485 = stack[v473 * 4u + 8u];
											stack[v477 * 4u + 1u] = v478;
											stack[v477 * 4u + 2u] = v479;
											stack[v477 * 4u + 3u] = v480;
											stack[v477 * 4u + 4u] = v481;
											stack[v477 * 4u + 5u] = v482;
											stack[v477 * 4u + 6u] = v483;
											stack[v477 * 4u + 7u] = v484;
											stack[v477 * 4u + 8u] = v485;
										}
										v475 = 0u;
										v476 = (v472 == 0u);
									}
									if v476 {
										v470 = v475;
										break;
									}
									else {
										v469 = v472;
										continue;
									}
								}
								v468 = v470;
							}
							if (v468 < 5u) {
								let v486 = v468 * 2u;
								stack[v486 * 4u + 1u] = bitcast<u32>(v450);
								stack[v486 * 4u + 2u] = bitcast<u32>(v451);
								stack[v486 * 4u + 3u] = bitcast<u32>(v452);
								stack[v486 * 4u + 4u] = bitcast<u32>(v453);
								stack[v486 * 4u + 5u] = 1065353216u;
								stack[v486 * 4u + 6u] = v458;
								stack[v486 * 4u + 7u] = ((select(0u, 1048576u, v464) | v462) | select(0u, 2097152u, v466));
								stack[v486 * 4u + 8u] = bitcast<u32>(v467);
							}
							let v487 = (min(v447, 4u) + 1u);
							let v488 = (v446 + 1u);
							if (v488 == v328) {
								v445 = v487;
								break;
							}
							else {
								v443 = v488;
								v444 = v487;
								continue;
							}
						}
						v440 = v445;
					}
					let v489 = (v440 > 1u);
					if ((v328 != 0u) & v489) {
						var v490 = 0u;
						loop {
							let v491 = v490;
							let v492 = v491 * 2u;
							let v493 = stack[v492 * 4u + 4u];
							stack[v491 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v493));
							let v494 = stack[v492 * 4u + 1u];
							let v495 = stack[v492 * 4u + 2u];
							let v496 = stack[v492 * 4u + 3u];
							stack[v491 * 4u + 42u] = v494;
							stack[v491 * 4u + 43u] = v495;
							stack[v491 * 4u + 44u] = v496;
							let v497 = (v491 + 1u);
							if (v497 == v440) {
								break;
							}
							else {
								v490 = v497;
								continue;
							}
						}
						let v498 = stack[41u];
						let v499 = bitcast<f32>(v498);
						var v500 = 0u;
						loop {
							let v501 = v500;
							let v502 = stack[v501 * 4u + 41u];
							let v503 = stack[v501 * 4u + 42u];
							let v504 = bitcast<f32>(v503);
							let v505 = stack[v501 * 4u + 43u];
							let v506 = bitcast<f32>(v505);
							let v507 = stack[v501 * 4u + 44u];
							let v508 = bitcast<f32>(v507);
							var v509 = v508;
							var v510 = v506;
							var v511 = v504;
							var v512 = bitcast<f32>(v502);
							var v513 = 0u;
							var v514 = f32();
							var v515 = f32();
							var v516 = f32();
							var v517 = f32();
							loop {
								let v518 = v509;
								let v519 = v510;
								let v520 = v511;
								let v521 = v512;
								let v522 = v513;
								let v523 = stack[v522 * 4u + 42u];
								let v524 = bitcast<f32>(v523);
								let v525 = stack[v522 * 4u + 43u];
								let v526 = bitcast<f32>(v525);
								let v527 = stack[v522 * 4u + 44u];
								let v528 = bitcast<f32>(v527);
								let v529 = min(max((((((v504 * v524) + (v506 * v526)) + (v508 * v528)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v530 = v521;
								var v531 = v520;
								var v532 = v519;
								var v533 = v518;
								if (!((v522 == v501) | (v529 == 0f))) {
									let v534 = stack[v522 * 4u + 41u];
									let v535 = bitcast<f32>(v534);
									let v536 = (max((v499 * (1f - (((v520 * v524) + (v519 * v526)) + (v518 * v528)))), 0f) + 1e-09f);
									let v537 = min(max(((((v521 - v535) * 0.5f) / v536) + 0.5f), 0f), 1f);
									let v538 = (v529 * v537);
									let v539 = (v520 + ((v524 - v520) * v538));
									let v540 = (v519 + ((v526 - v519) * v538));
									let v541 = (v518 + ((v528 - v518) * v538));
									let v542 = inverseSqrt((((v541 * v541) + ((v539 * v539) + (v540 * v540))) + 1e-30f));
									v530 = (v521 + (v538 * ((v535 - v521) - (v536 * (1f - v537)))));
									v531 = (v542 * v539);
									v532 = (v542 * v540);
									v533 = (v542 * v541);
								}
								let v543 = (v522 + 1u);
								if (v543 == v440) {
									v514 = v530;
									v515 = v531;
									v516 = v532;
									v517 = v533;
									break;
								}
								else {
									v509 = v533;
									v510 = v532;
									v511 = v531;
									v512 = v530;
									v513 = v543;
									continue;
								}
							}
							let v544 = v501 * 2u;
							stack[v544 * 4u + 4u] = bitcast<u32>(v514);
							stack[v544 * 4u + 1u] = bitcast<u32>(v515);
							stack[v544 * 4u + 2u] = bitcast<u32>(v516);
							stack[v544 * 4u + 3u] = bitcast<u32>(v517);
							let v545 = (v501 + 1u);
							if (v545 == v440) {
								break;
							}
							else {
								v500 = v545;
								continue;
							}
						}
					}
					if v489 {
						var v546 = 1u;
						loop {
							let v547 = v546;
							let v548 = v547 * 2u;
							let v549 = stack[v548 * 4u + 5u];
							let v550 = stack[v548 * 4u + 1u];
							let v551 = bitcast<f32>(v550);
							let v552 = stack[v548 * 4u + 2u];
							let v553 = bitcast<f32>(v552);
							let v554 = stack[v548 * 4u + 3u];
							let v555 = bitcast<f32>(v554);
							var v556 = bitcast<f32>(v549);
							var v557 = 0u;
							var v558 = f32();
							loop {
								let v559 = v556;
								let v560 = v557;
								let v561 = v560 * 2u;
								let v562 = stack[v561 * 4u + 1u];
								let v563 = stack[v561 * 4u + 2u];
								let v564 = stack[v561 * 4u + 3u];
								let v565 = (v559 * (1f - min(max((((((v551 * bitcast<f32>(v562)) + (v553 * bitcast<f32>(v563))) + (v555 * bitcast<f32>(v564))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v566 = (v560 + 1u);
								if (v566 == v547) {
									v558 = v565;
									break;
								}
								else {
									v556 = v565;
									v557 = v566;
									continue;
								}
							}
							stack[v548 * 4u + 5u] = bitcast<u32>(v558);
							let v567 = (v547 + 1u);
							if (v567 == v440) {
								break;
							}
							else {
								v546 = v567;
								continue;
							}
						}
					}
					var v568 = 0f;
					var v569 = 0f;
					var v570 = 0f;
					var v571 = 0f;
					if (v440 != 0u) {
						let v572 = (bitcast<f32>(materials_[v26].y) < (v21 * 0.5f));
						let v573 = (1f / (v260 * (v21 * bitcast<f32>(materials_[v26 + 1u].x))));
						let v574 = bitcast<f32>(signature_[1u].x);
						let v575 = (v260 * 2f);
						let v576 = signature_[13u].x;
						let v577 = (signature_[13u].z == 0u);
						let v578 = (v574 + bitcast<f32>(signature_[1u].y));
						let v579 = bitcast<f32>(signature_[6u].z);
						let v580 = bitcast<f32>(signature_[6u].w);
						let v581 = bitcast<f32>(signature_[7u].x);
						let v582 = bitcast<f32>(signature_[5u].w);
						let v583 = bitcast<f32>(signature_[6u].x);
						let v584 = bitcast<f32>(signature_[6u].y);
						let v585 = (v12 - (bitcast<f32>(signature_[5u].x) - (v578 * v582)));
						let v586 = (v13 - (bitcast<f32>(signature_[5u].y) - (v578 * v583)));
						let v587 = (v14 - (bitcast<f32>(signature_[5u].z) - (v578 * v584)));
						let v588 = (v582 + ((v580 * v587) - (v581 * v586)));
						let v589 = (v583 + ((v581 * v585) - (v579 * v587)));
						let v590 = (v584 + ((v579 * v586) - (v580 * v585)));
						var v591 = 0u;
						var v592 = 0f;
						var v593 = 0f;
						var v594 = 0f;
						var v595 = 0f;
						var v596 = f32();
						var v597 = f32();
						var v598 = f32();
						var v599 = f32();
						loop {
							let v600 = v591;
							let v601 = v592;
							let v602 = v593;
							let v603 = v594;
							let v604 = v595;
							let v605 = v600 * 2u;
							let v606 = stack[v605 * 4u + 4u];
							let v607 = bitcast<f32>(v606);
							let v608 = stack[v605 * 4u + 5u];
							let v609 = bitcast<f32>(v608);
							let v610 = stack[v605 * 4u + 6u];
							let v611 = stack[v605 * 4u + 7u];
							var v612 = 1f;
							if v572 {
								v612 = min(max((1.5f - (((v607 / v260) + (-1f)) * 5f)), 0f), 1f);
							}
							let v613 = (((v574 * (v573 * (v609 * min(max(((1.25f - ((v607 * 0.5f) / v260)) * 1.3333334f), 0f), 1f)))) / v575) * v612);
							var v614 = v604;
							var v615 = v603;
							var v616 = v602;
							var v617 = v601;
							if (v613 > 0f) {
								let v618 = (v610 == 4294967295u);
								var v619 = v618;
								if (!v618) {
									let v620 = v576 + v610 * 27u;
									let v621 = colliders_[v620 + 24u];
									v619 = (bitcast<f32>(v621.x) < 0f);
								}
								var v622 = v601;
								var v623 = v602;
								var v624 = v603;
								var v625 = v604;
								if v619 {
									let v626 = (v601 + v613);
									var v627 = v590;
									var v628 = v589;
									var v629 = v588;
									if (!(v577 | v618)) {
										let v630 = v576 + (v610 & 4095u) * 27u;
										let v631 = colliders_[v630 + 22u];
										let v632 = colliders_[v630 + 23u];
										let v633 = bitcast<f32>(v632.y);
										let v634 = bitcast<f32>(v632.z);
										let v635 = bitcast<f32>(v632.w);
										let v636 = colliders_[v630 + 21u];
										let v637 = (v12 - bitcast<f32>(v636.w));
										let v638 = (v13 - bitcast<f32>(v631.x));
										let v639 = (v14 - bitcast<f32>(v631.y));
										let v640 = (bitcast<f32>(v631.z) + ((v634 * v639) - (v635 * v638)));
										let v641 = (bitcast<f32>(v631.w) + ((v635 * v637) - (v633 * v639)));
										let v642 = (bitcast<f32>(v632.x) + ((v633 * v638) - (v634 * v637)));
										let v643 = colliders_[v630 + 2u];
										var v644 = 0f;
										var v645 = 0f;
										var v646 = 0f;
										if (!(bitcast<f32>(v643.z) == 0f)) {
											let v647 = colliders_[v630 + 19u];
											let v648 = bitcast<f32>(v647.z);
											let v649 = bitcast<f32>(v647.w);
											let v650 = colliders_[v630 + 20u];
											let v651 = bitcast<f32>(v650.x);
											let v652 = (((v637 * v648) + (v638 * v649)) + (v639 * v651));
											let v653 = bitcast<f32>(v650.y);
											let v654 = bitcast<f32>(v650.z);
											let v655 = bitcast<f32>(v650.w);
											let v656 = (((v637 * v653) + (v638 * v654)) + (v639 * v655));
											let v657 = colliders_[v630 + 21u];
											let v658 = bitcast<f32>(v657.x);
											let v659 = bitcast<f32>(v657.y);
											let v660 = bitcast<f32>(v657.z);
											let v661 = (((v637 * v658) + (v638 * v659)) + (v639 * v660));
											let v662 = colliders_[v630 + 2u];
											let v663 = bitcast<f32>(v662.w);
											let v664 = colliders_[v630];
											let v665 = ((((v611 << 12u) | v610) >> 12u) * 3u);
											let v666 = v664.z + v665;
											let v667 = pool_[v666];
											let v668 = bitcast<f32>(v667.x);
											let v669 = bitcast<f32>(v667.y);
											let v670 = bitcast<f32>(v667.z);
											let v671 = pool_[v666 + 1u];
											let v672 = bitcast<f32>(v671.x);
											let v673 = bitcast<f32>(v671.y);
											let v674 = bitcast<f32>(v671.z);
											let v675 = pool_[v666 + 2u];
											let v676 = bitcast<f32>(v675.x);
											let v677 = bitcast<f32>(v675.y);
											let v678 = bitcast<f32>(v675.z);
											var v679 = v668;
											var v680 = v669;
											var v681 = v670;
											var v682 = v672;
											var v683 = v673;
											var v684 = v674;
											var v685 = v676;
											var v686 = v677;
											var v687 = v678;
											if (!(v663 == 0f)) {
												let v688 = colliders_[v630 + 2u];
												let v689 = v688.x + v665;
												let v690 = pool_[v689];
												let v691 = pool_[v689 + 1u];
												let v692 = pool_[v689 + 2u];
												v679 = (v668 - (v663 * bitcast<f32>(v690.x)));
												v680 = (v669 - (v663 * bitcast<f32>(v690.y)));
												v681 = (v670 - (v663 * bitcast<f32>(v690.z)));
												v682 = (v672 - (v663 * bitcast<f32>(v691.x)));
												v683 = (v673 - (v663 * bitcast<f32>(v691.y)));
												v684 = (v674 - (v663 * bitcast<f32>(v691.z)));
												v685 = (v676 - (v663 * bitcast<f32>(v692.x)));
												v686 = (v677 - (v663 * bitcast<f32>(v692.y)));
												v687 = (v678 - (v663 * bitcast<f32>(v692.z)));
											}
											let v693 = colliders_[v630 + 7u];
											let v694 = colliders_[v630 + 8u];
											let v695 = colliders_[v630 + 9u];
											let v696 = (((v652 * bitcast<f32>(v693.y)) + (v656 * bitcast<f32>(v694.x))) + (v661 * bitcast<f32>(v694.w)));
											let v697 = (((v652 * bitcast<f32>(v693.z)) + (v656 * bitcast<f32>(v694.y))) + (v661 * bitcast<f32>(v695.x)));
											let v698 = (((v652 * bitcast<f32>(v693.w)) + (v656 * bitcast<f32>(v694.z))) + (v661 * bitcast<f32>(v695.y)));
											let v699 = (v682 - v679);
											let v700 = (v683 - v680);
											let v701 = (v684 - v681);
											let v702 = (v685 - v679);
											let v703 = (v686 - v680);
											let v704 = (v687 - v681);
											let v705 = ((v700 * v704) - (v701 * v703));
											let v706 = ((v701 * v702) - (v699 * v704));
											let v707 = ((v699 * v703) - (v700 * v702));
											let v708 = (v679 - v696);
											let v709 = (v680 - v697);
											let v710 = (v681 - v698);
											let v711 = (v682 - v696);
											let v712 = (v683 - v697);
											let v713 = (v684 - v698);
											let v714 = (v685 - v696);
											let v715 = (v686 - v697);
											let v716 = (v687 - v698);
											let v717 = max(((v707 * ((v711 * v715) - (v714 * v712))) + ((v705 * ((v712 * v716) - (v715 * v713))) + (v706 * ((v714 * v713) - (v711 * v716))))), 1e-30f);
											let v718 = max(((v707 * ((v714 * v709) - (v708 * v715))) + ((v705 * ((v715 * v710) - (v709 * v716))) + (v706 * ((v708 * v716) - (v714 * v710))))), 1e-30f);
											let v719 = max(((v707 * ((v708 * v712) - (v711 * v709))) + ((v705 * ((v709 * v713) - (v712 * v710))) + (v706 * ((v711 * v710) - (v708 * v713))))), 1e-30f);
											let v720 = (1f / (v719 + (v717 + v718)));
											let v721 = (v717 * v720);
											let v722 = (v718 * v720);
											let v723 = (v719 * v720);
											let v724 = colliders_[v630 + 2u];
											let v725 = v724.x + v665;
											let v726 = pool_[v725];
											let v727 = pool_[v725 + 1u];
											let v728 = pool_[v725 + 2u];
											let v729 = ((bitcast<f32>(v728.x) * v723) + ((bitcast<f32>(v726.x) * v721) + (bitcast<f32>(v727.x) * v722)));
											let v730 = ((bitcast<f32>(v728.y) * v723) + ((bitcast<f32>(v726.y) * v721) + (bitcast<f32>(v727.y) * v722)));
											let v731 = ((bitcast<f32>(v728.z) * v723) + ((bitcast<f32>(v726.z) * v721) + (bitcast<f32>(v727.z) * v722)));
											let v732 = colliders_[v630 + 5u];
											let v733 = colliders_[v630 + 6u];
											let v734 = (((bitcast<f32>(v732.x) * v729) + (bitcast<f32>(v732.w) * v730)) + (v731 * bitcast<f32>(v733.z)));
											let v735 = (((bitcast<f32>(v732.y) * v729) + (bitcast<f32>(v733.x) * v730)) + (v731 * bitcast<f32>(v733.w)));
											let v736 = (((bitcast<f32>(v732.z) * v729) + (bitcast<f32>(v733.y) * v730)) + (v731 * bitcast<f32>(v693.x)));
											v644 = (((v651 * v734) + (v655 * v735)) + (v660 * v736));
											v645 = (((v649 * v734) + (v654 * v735)) + (v659 * v736));
											v646 = (((v648 * v734) + (v653 * v735)) + (v658 * v736));
										}
										v627 = (v642 + v644);
										v628 = (v641 + v645);
										v629 = (v640 + v646);
									}
									v622 = v626;
									v623 = (v602 + (v613 * (v18 - v629)));
									v624 = (v603 + (v613 * (v19 - v628)));
									v625 = (v604 + (v613 * (v20 - v627)));
								}
								v614 = v625;
								v615 = v624;
								v616 = v623;
								v617 = v622;
							}
							let v737 = (v600 + 1u);
							if (v737 == v440) {
								v596 = v614;
								v597 = v615;
								v598 = v616;
								v599 = v617;
								break;
							}
							else {
								v591 = v737;
								v592 = v617;
								v593 = v616;
								v594 = v615;
								v595 = v614;
								continue;
							}
						}
						v568 = v599;
						v569 = v598;
						v570 = v597;
						v571 = v596;
					}
					v335 = v568;
					v336 = v569;
					v337 = v570;
					v338 = v571;
				}
				v256 = v335;
				v257 = v336;
				v258 = v337;
				v259 = v338;
			}
			var v738 = v257;
			var v739 = v258;
			var v740 = v259;
			if v28 {
				var v741 = 0f;
				if (v256 > 0f) {
					v741 = max((1f - (bitcast<f32>(materials_[v26].y) / v21)), 0f);
				}
				let v742 = viscous_history_[v29 * 4u];
				let v743 = viscous_history_[v29 * 4u + 1u];
				let v744 = viscous_history_[v29 * 4u + 2u];
				let v745 = (1f / (v256 + 1e-20f));
				let v746 = (v741 * ((v257 * v745) + bitcast<f32>(v742)));
				let v747 = (v741 * ((v258 * v745) + bitcast<f32>(v743)));
				let v748 = (v741 * ((v259 * v745) + bitcast<f32>(v744)));
				viscous_history_[v29 * 4u] = bitcast<u32>(v746);
				viscous_history_[v29 * 4u + 1u] = bitcast<u32>(v747);
				viscous_history_[v29 * 4u + 2u] = bitcast<u32>(v748);
				v738 = (v257 + (v256 * v746));
				v739 = (v258 + (v256 * v747));
				v740 = (v259 + (v256 * v748));
			}
			let v749 = motion_[v23];
			let v750 = (1f / bitcast<f32>(materials_[v26 + 1u].x));
			let v751 = (((bitcast<f32>(v749.x) - v18) + (v50 * v750)) - v738);
			let v752 = (((bitcast<f32>(v749.y) - v19) + (v51 * v750)) - v739);
			let v753 = (((bitcast<f32>(v749.z) - v20) + (v52 * v750)) - v740);
			let v754 = signature_[20u].z;
			let v755 = v754 + v6;
			let v756 = signature_[21u].x;
			let v757 = v756 + v6;
			viscous_rhs_[v755] = vec4u(bitcast<u32>(v751), bitcast<u32>(v752), bitcast<u32>(v753), bitcast<u32>(v256));
			viscous_change_[v757] = vec4u(bitcast<u32>(v751), bitcast<u32>(v752), bitcast<u32>(v753), bitcast<u32>(v21));
		}
	}
}
