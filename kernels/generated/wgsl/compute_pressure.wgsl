@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(26) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbors_: array<u32>;
@group(0) @binding(31) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(38) var<storage, read> point_: array<vec4u>;
@group(0) @binding(40) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(41) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(42) var<storage, read> nearest_walls_: array<vec4u>;
@group(0) @binding(43) var<storage, read> near_colliders_: array<u32>;
@group(0) @binding(44) var<storage, read_write> state_: array<vec4u>;
@group(0) @binding(45) var<storage, read_write> motion_: array<vec4u>;
@group(0) @binding(46) var<storage, read_write> density_state_: array<vec2u>;
@group(0) @binding(47) var<storage, read_write> compression_: array<u32>;
@group(0) @binding(48) var<storage, read_write> pressure_point_: array<vec4u>;
fn rotate_in(high: u32, low: u32, count: u32) -> u32 {
	return (high << (count & 31u)) | ((low >> 1u) >> (~count & 31u));
}
@compute @workgroup_size(128)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) lane: u32) {
	let block = group.x + group.y * 32768u;
	var stack: array<u32, 143>;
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
		if (v6 == 0u) {
			let v7 = signature_[22u].x;
			state_[v7 + 1u].y = 0u;
		}
		let v8 = signature_[24u].z;
		var v9 = u32();
		var v10 = u32();
		var v11 = true;
		if (v8 != 0u) {
			var v12 = u32();
			var v13 = u32();
			var v14 = true;
			if (v6 >= v8) {
				let v15 = (v6 - v8);
				let v16 = signature_[22u].x;
				let v17 = state_[v16];
				var v18 = 4294967295u;
				if (v15 < v17.x) {
					let v19 = signature_[21u].x;
					let v20 = v19 + v15;
					let v21 = nearest_walls_[v20];
					let v22 = bitcast<f32>(v21.x);
					let v23 = bitcast<f32>(v21.y);
					let v24 = bitcast<f32>(v21.z);
					v18 = select(4294967295u, v15, ((((v22 * v22) + (v23 * v23)) + (v24 * v24)) == 0f));
				}
				v12 = v18;
				v13 = v16;
				v14 = false;
			}
			var v25 = v12;
			var v26 = v13;
			if v14 {
				let v27 = signature_[22u].x;
				let v28 = state_[v27 + 2u];
				var v29 = 4294967295u;
				if (v6 < v28.x) {
					let v30 = signature_[21u].z;
					let v31 = v30 * 4u + signature_[16u].z;
					let v32 = v31 + v6;
					let v33 = near_colliders_[v32];
					v29 = v33;
				}
				v25 = v29;
				v26 = v27;
			}
			v9 = v25;
			v10 = v26;
			v11 = false;
		}
		var v34 = v10;
		var v35 = v9;
		if v11 {
			let v36 = signature_[22u].x;
			v34 = v36;
			v35 = v6;
		}
		let v37 = state_[v34];
		if (v35 < v37.x) {
			let v38 = signature_[15u].z;
			let v39 = v38 * 4u + v35;
			let v40 = neighbor_count_[v39];
			var v41 = f32();
			var v42 = f32();
			var v43 = f32();
			var v44 = f32();
			var v45 = false;
			var v46 = true;
			if (v40 != 1073741824u) {
				let v47 = signature_[19u].x;
				let v48 = v47 + v35;
				let v49 = point_[v48];
				let v50 = bitcast<f32>(v49.x);
				let v51 = bitcast<f32>(v49.y);
				let v52 = bitcast<f32>(v49.z);
				let v53 = signature_[22u].z;
				let v54 = v53 + v35;
				let v55 = motion_[v54];
				let v56 = signature_[20u].x;
				let v57 = (signature_[20u].y == 0u);
				let v58 = (!v57);
				var v59 = true;
				if (!select(v57, true, (v55.w < 3221225472u))) {
					let v60 = signature_[23u].z;
					let v61 = v60 * 4u + v35;
					compression_[v61] = 0u;
					v59 = false;
				}
				var v62 = 0f;
				if v59 {
					let v63 = bitcast<f32>(signature_[0u].z);
					let v64 = (v63 * 4.6f);
					let v65 = (1f / v64);
					let v66 = select((v40 & 1073741823u), 0u, (v40 == 4294967295u));
					let v67 = signature_[15u].x;
					let v68 = v67 + v35;
					let v69 = neighbors_[v68 * 4u];
					let v70 = neighbors_[v68 * 4u + 1u];
					let v71 = neighbors_[v68 * 4u + 2u];
					let v72 = neighbors_[v68 * 4u + 3u];
					let v73 = signature_[16u].z;
					let v74 = (v73 > 2097152u);
					var v75 = 0u;
					if v74 {
						let v76 = v67 + u32(i32(((v73 << 2u) * ((signature_[16u].x + 5u) / 6u))) >> 2u);
						let v77 = v76 * 4u + v35;
						let v78 = neighbors_[v77];
						v75 = v78;
					}
					var v79 = 0u;
					var v80 = 0f;
					if (v66 != 0u) {
						let v81 = (((signature_[16u].x + 5u) / 6u) << 2u);
						let v82 = ((v66 + 4294967295u) / 6u);
						let v83 = (v82 + 1u);
						let v84 = v67 * 4u + v35;
						var v85 = v72;
						var v86 = v71;
						var v87 = v70;
						var v88 = v69;
						var v89 = 0u;
						var v90 = 1u;
						var v91 = v75;
						var v92 = 0f;
						var v93 = f32();
						loop {
							let v94 = v85;
							let v95 = v86;
							let v96 = v87;
							let v97 = v88;
							let v98 = v89;
							let v99 = v90;
							let v100 = v91;
							let v101 = v92;
							let v102 = (v97 & 2097151u);
							let v103 = (rotate_in(v96, v97, 11u) & 2097151u);
							let v104 = (v96 >> 10u);
							let v105 = (v95 & 2097151u);
							let v106 = (rotate_in(v94, v95, 11u) & 2097151u);
							let v107 = (v94 >> 10u);
							var v108 = v107;
							var v109 = v106;
							var v110 = v105;
							var v111 = v104;
							var v112 = v103;
							var v113 = v102;
							if (v100 != 0u) {
								v108 = (((v100 << 1u) & 31457280u) | v107);
								v109 = (((v100 << 5u) & 31457280u) | v106);
								v110 = (((v100 << 9u) & 31457280u) | v105);
								v111 = (((v100 << 13u) & 31457280u) | v104);
								v112 = (((v100 << 17u) & 31457280u) | v103);
								v113 = (((v100 << 21u) & 31457280u) | v102);
							}
							let v114 = (v98 + 6u);
							var v115 = v94;
							var v116 = v95;
							var v117 = v96;
							var v118 = v97;
							var v119 = v100;
							if (v114 < v66) {
								let v120 = v68 + (v99 * v73);
								let v121 = neighbors_[v120 * 4u];
								let v122 = neighbors_[v120 * 4u + 1u];
								let v123 = neighbors_[v120 * 4u + 2u];
								let v124 = neighbors_[v120 * 4u + 3u];
								var v125 = 0u;
								if v74 {
									let v126 = v84 + ((v99 + v81) * v73);
									let v127 = neighbors_[v126];
									v125 = v127;
								}
								v115 = v124;
								v116 = v123;
								v117 = v122;
								v118 = v121;
								v119 = v125;
							}
							let v128 = v47 + v113;
							let v129 = point_[v128];
							let v130 = (bitcast<f32>(v129.x) - v50);
							let v131 = (bitcast<f32>(v129.y) - v51);
							let v132 = (bitcast<f32>(v129.z) - v52);
							let v133 = min(max((1f - (v65 * sqrt((((v130 * v130) + (v131 * v131)) + (v132 * v132))))), 0f), 1f);
							let v134 = (0.5f - v133);
							let v135 = ((v134 * ((v134 * ((v134 * ((v134 * ((v134 * ((v134 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
							let v136 = v47 + v112;
							let v137 = point_[v136];
							let v138 = (bitcast<f32>(v137.x) - v50);
							let v139 = (bitcast<f32>(v137.y) - v51);
							let v140 = (bitcast<f32>(v137.z) - v52);
							let v141 = min(max((1f - (v65 * sqrt((((v138 * v138) + (v139 * v139)) + (v140 * v140))))), 0f), 1f);
							let v142 = (0.5f - v141);
							let v143 = ((v142 * ((v142 * ((v142 * ((v142 * ((v142 * ((v142 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
							let v144 = v47 + v111;
							let v145 = point_[v144];
							let v146 = (bitcast<f32>(v145.x) - v50);
							let v147 = (bitcast<f32>(v145.y) - v51);
							let v148 = (bitcast<f32>(v145.z) - v52);
							let v149 = min(max((1f - (v65 * sqrt((((v146 * v146) + (v147 * v147)) + (v148 * v148))))), 0f), 1f);
							let v150 = (0.5f - v149);
							let v151 = ((v150 * ((v150 * ((v150 * ((v150 * ((v150 * ((v150 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
							let v152 = (((v101 + ((v133 * (v133 * v133)) * ((v134 * v135) + 1.4623327f))) + ((v141 * (v141 * v141)) * ((v142 * v143) + 1.4623327f))) + ((v149 * (v149 * v149)) * ((v150 * v151) + 1.4623327f)));
							let v153 = v47 + v110;
							let v154 = point_[v153];
							let v155 = (bitcast<f32>(v154.x) - v50);
							let v156 = (bitcast<f32>(v154.y) - v51);
							let v157 = (bitcast<f32>(v154.z) - v52);
							let v158 = min(max((1f - (v65 * sqrt((((v155 * v155) + (v156 * v156)) + (v157 * v157))))), 0f), 1f);
							let v159 = (0.5f - v158);
							let v160 = ((v159 * ((v159 * ((v159 * ((v159 * ((v159 * ((v159 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
							let v161 = v47 + v109;
							let v162 = point_[v161];
							let v163 = (bitcast<f32>(v162.x) - v50);
							let v164 = (bitcast<f32>(v162.y) - v51);
							let v165 = (bitcast<f32>(v162.z) - v52);
							let v166 = min(max((1f - (v65 * sqrt((((v163 * v163) + (v164 * v164)) + (v165 * v165))))), 0f), 1f);
							let v167 = (0.5f - v166);
							let v168 = ((v167 * ((v167 * ((v167 * ((v167 * ((v167 * ((v167 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
							let v169 = v47 + v108;
							let v170 = point_[v169];
							let v171 = (bitcast<f32>(v170.x) - v50);
							let v172 = (bitcast<f32>(v170.y) - v51);
							let v173 = (bitcast<f32>(v170.z) - v52);
							let v174 = min(max((1f - (v65 * sqrt((((v171 * v171) + (v172 * v172)) + (v173 * v173))))), 0f), 1f);
							let v175 = (0.5f - v174);
							let v176 = ((v175 * ((v175 * ((v175 * ((v175 * ((v175 * ((v175 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
							let v177 = (((v152 + ((v158 * (v158 * v158)) * ((v159 * v160) + 1.4623327f))) + ((v166 * (v166 * v166)) * ((v167 * v168) + 1.4623327f))) + ((v174 * (v174 * v174)) * ((v175 * v176) + 1.4623327f)));
							if (v99 == v83) {
								v93 = v177;
								break;
							}
							else {
								v85 = v115;
								v86 = v116;
								v87 = v117;
								v88 = v118;
								v89 = v114;
								v90 = (v99 + 1u);
								v91 = v119;
								v92 = v177;
								continue;
							}
						}
						v79 = ((v82 * 6u) + 6u);
						v80 = v93;
					}
					let v178 = (signature_[2u].z == 0u);
					let v179 = select(0.415091f, 0.27670762f, v178);
					let v180 = (v179 * (v80 + ((1f - f32((v79 - v66))) * 0.9999999f)));
					let v181 = min((select(0.125f, 0.045454547f, v178) * f32(v66)), 1f);
					let v182 = (v63 * 3.2f);
					var v183 = 0u;
					if (signature_[8u].z != 0u) {
						let v184 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
						let v185 = bitcast<f32>(signature_[6u].z);
						let v186 = bitcast<f32>(signature_[6u].w);
						let v187 = bitcast<f32>(signature_[7u].x);
						let v188 = (((v185 * v185) + (v186 * v186)) + (v187 * v187));
						var v189 = f32();
						var v190 = f32();
						var v191 = f32();
						var v192 = f32();
						var v193 = f32();
						var v194 = f32();
						var v195 = f32();
						var v196 = f32();
						var v197 = f32();
						var v198 = true;
						if (!((abs(v184) * v188) < 1e-20f)) {
							let v199 = sqrt(v188);
							let v200 = (v199 * (-v184));
							let v201 = (1f / v199);
							let v202 = (v185 * v201);
							let v203 = (v186 * v201);
							let v204 = (v187 * v201);
							let v205 = (abs(v200) < 0.03f);
							var v206 = f32();
							var v207 = true;
							if (!v205) {
								v206 = sin(v200);
								v207 = false;
							}
							var v208 = v206;
							if v207 {
								v208 = (v200 * (1f - ((v200 * v200) / 6f)));
							}
							let v209 = select((1f - cos(v200)), (v200 * (v208 * 0.5f)), v205);
							let v210 = bitcast<f32>(signature_[2u].w);
							let v211 = bitcast<f32>(signature_[3u].x);
							let v212 = bitcast<f32>(signature_[3u].y);
							let v213 = ((v203 * v212) - (v204 * v211));
							let v214 = ((v204 * v210) - (v202 * v212));
							let v215 = ((v202 * v211) - (v203 * v210));
							let v216 = bitcast<f32>(signature_[3u].z);
							let v217 = bitcast<f32>(signature_[3u].w);
							let v218 = bitcast<f32>(signature_[4u].x);
							let v219 = ((v203 * v218) - (v204 * v217));
							let v220 = ((v204 * v216) - (v202 * v218));
							let v221 = ((v202 * v217) - (v203 * v216));
							let v222 = bitcast<f32>(signature_[4u].y);
							let v223 = bitcast<f32>(signature_[4u].z);
							let v224 = bitcast<f32>(signature_[4u].w);
							let v225 = ((v203 * v224) - (v204 * v223));
							let v226 = ((v204 * v222) - (v202 * v224));
							let v227 = ((v202 * v223) - (v203 * v222));
							v189 = ((v224 + (v208 * v227)) + (v209 * ((v202 * v226) - (v203 * v225))));
							v190 = ((v223 + (v208 * v226)) + (v209 * ((v204 * v225) - (v202 * v227))));
							v191 = ((v222 + (v208 * v225)) + (v209 * ((v203 * v227) - (v204 * v226))));
							v192 = ((v218 + (v208 * v221)) + (v209 * ((v202 * v220) - (v203 * v219))));
							v193 = ((v217 + (v208 * v220)) + (v209 * ((v204 * v219) - (v202 * v221))));
							v194 = ((v216 + (v208 * v219)) + (v209 * ((v203 * v221) - (v204 * v220))));
							v195 = ((v210 + (v208 * v213)) + (v209 * ((v203 * v215) - (v204 * v214))));
							v196 = ((v211 + (v208 * v214)) + (v209 * ((v204 * v213) - (v202 * v215))));
							v197 = ((v212 + (v208 * v215)) + (v209 * ((v202 * v214) - (v203 * v213))));
							v198 = false;
						}
						var v228 = v197;
						var v229 = v196;
						var v230 = v195;
						var v231 = v194;
						var v232 = v193;
						var v233 = v192;
						var v234 = v191;
						var v235 = v190;
						var v236 = v189;
						if v198 {
							v228 = bitcast<f32>(signature_[3u].y);
							v229 = bitcast<f32>(signature_[3u].x);
							v230 = bitcast<f32>(signature_[2u].w);
							v231 = bitcast<f32>(signature_[3u].z);
							v232 = bitcast<f32>(signature_[3u].w);
							v233 = bitcast<f32>(signature_[4u].x);
							v234 = bitcast<f32>(signature_[4u].y);
							v235 = bitcast<f32>(signature_[4u].z);
							v236 = bitcast<f32>(signature_[4u].w);
						}
						let v237 = (v50 - (bitcast<f32>(signature_[5u].x) - (v184 * bitcast<f32>(signature_[5u].w))));
						let v238 = (v51 - (bitcast<f32>(signature_[5u].y) - (v184 * bitcast<f32>(signature_[6u].x))));
						let v239 = (v52 - (bitcast<f32>(signature_[5u].z) - (v184 * bitcast<f32>(signature_[6u].y))));
						let v240 = (((v230 * v237) + (v229 * v238)) + (v228 * v239));
						let v241 = (((v231 * v237) + (v232 * v238)) + (v233 * v239));
						let v242 = (((v234 * v237) + (v235 * v238)) + (v236 * v239));
						let v243 = (bitcast<f32>(signature_[7u].y) - v182);
						let v244 = (bitcast<f32>(signature_[7u].z) - v182);
						let v245 = (bitcast<f32>(signature_[7u].w) - v182);
						var v246 = 0u;
						if (max(max((abs(v240) - v243), (abs(v241) - v244)), (abs(v242) - v245)) > 0f) {
							let v247 = ((((select(0u, 2u, (v241 > v244)) | u32((v241 < (-v244)))) << 2u) | (select(0u, 2u, (v240 > v243)) | u32((v240 < (-v243))))) | ((select(0u, 2u, (v242 > v245)) | u32((v242 < (-v245)))) << 4u));
							v246 = v247;
						}
						v183 = v246;
					}
					var v248 = 0u;
					var v249 = 0u;
					var v250 = 0u;
					if v58 {
						let v251 = signature_[20u].z;
						let v252 = v251 + v35 * 2u;
						let v253 = v56 * 2u + v35;
						let v254 = nearby_[v253];
						v248 = (vec2u(v254.x, v254.y).x & 15u);
						v249 = v73;
						v250 = v252;
					}
					var v255 = false;
					var v256 = v180;
					if ((v248 | v183) != 0u) {
						var v257 = 0u;
						if (v183 != 0u) {
							let v258 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
							let v259 = bitcast<f32>(signature_[6u].z);
							let v260 = bitcast<f32>(signature_[6u].w);
							let v261 = bitcast<f32>(signature_[7u].x);
							let v262 = (((v259 * v259) + (v260 * v260)) + (v261 * v261));
							var v263 = f32();
							var v264 = f32();
							var v265 = f32();
							var v266 = f32();
							var v267 = f32();
							var v268 = f32();
							var v269 = f32();
							var v270 = f32();
							var v271 = f32();
							var v272 = true;
							if (!((abs(v258) * v262) < 1e-20f)) {
								let v273 = sqrt(v262);
								let v274 = (v273 * (-v258));
								let v275 = (1f / v273);
								let v276 = (v259 * v275);
								let v277 = (v260 * v275);
								let v278 = (v261 * v275);
								let v279 = (abs(v274) < 0.03f);
								var v280 = f32();
								var v281 = true;
								if (!v279) {
									v280 = sin(v274);
									v281 = false;
								}
								var v282 = v280;
								if v281 {
									v282 = (v274 * (1f - ((v274 * v274) / 6f)));
								}
								let v283 = select((1f - cos(v274)), (v274 * (v282 * 0.5f)), v279);
								let v284 = bitcast<f32>(signature_[2u].w);
								let v285 = bitcast<f32>(signature_[3u].x);
								let v286 = bitcast<f32>(signature_[3u].y);
								let v287 = ((v277 * v286) - (v278 * v285));
								let v288 = ((v278 * v284) - (v276 * v286));
								let v289 = ((v276 * v285) - (v277 * v284));
								let v290 = bitcast<f32>(signature_[3u].z);
								let v291 = bitcast<f32>(signature_[3u].w);
								let v292 = bitcast<f32>(signature_[4u].x);
								let v293 = ((v277 * v292) - (v278 * v291));
								let v294 = ((v278 * v290) - (v276 * v292));
								let v295 = ((v276 * v291) - (v277 * v290));
								let v296 = bitcast<f32>(signature_[4u].y);
								let v297 = bitcast<f32>(signature_[4u].z);
								let v298 = bitcast<f32>(signature_[4u].w);
								let v299 = ((v277 * v298) - (v278 * v297));
								let v300 = ((v278 * v296) - (v276 * v298));
								let v301 = ((v276 * v297) - (v277 * v296));
								v263 = ((v298 + (v282 * v301)) + (v283 * ((v276 * v300) - (v277 * v299))));
								v264 = ((v297 + (v282 * v300)) + (v283 * ((v278 * v299) - (v276 * v301))));
								v265 = ((v296 + (v282 * v299)) + (v283 * ((v277 * v301) - (v278 * v300))));
								v266 = ((v292 + (v282 * v295)) + (v283 * ((v276 * v294) - (v277 * v293))));
								v267 = ((v291 + (v282 * v294)) + (v283 * ((v278 * v293) - (v276 * v295))));
								v268 = ((v290 + (v282 * v293)) + (v283 * ((v277 * v295) - (v278 * v294))));
								v269 = ((v284 + (v282 * v287)) + (v283 * ((v277 * v289) - (v278 * v288))));
								v270 = ((v285 + (v282 * v288)) + (v283 * ((v278 * v287) - (v276 * v289))));
								v271 = ((v286 + (v282 * v289)) + (v283 * ((v276 * v288) - (v277 * v287))));
								v272 = false;
							}
							var v302 = v271;
							var v303 = v270;
							var v304 = v269;
							var v305 = v268;
							var v306 = v267;
							var v307 = v266;
							var v308 = v265;
							var v309 = v264;
							var v310 = v263;
							if v272 {
								v302 = bitcast<f32>(signature_[3u].y);
								v303 = bitcast<f32>(signature_[3u].x);
								v304 = bitcast<f32>(signature_[2u].w);
								v305 = bitcast<f32>(signature_[3u].z);
								v306 = bitcast<f32>(signature_[3u].w);
								v307 = bitcast<f32>(signature_[4u].x);
								v308 = bitcast<f32>(signature_[4u].y);
								v309 = bitcast<f32>(signature_[4u].z);
								v310 = bitcast<f32>(signature_[4u].w);
							}
							let v311 = (v50 - (bitcast<f32>(signature_[5u].x) - (v258 * bitcast<f32>(signature_[5u].w))));
							let v312 = (v51 - (bitcast<f32>(signature_[5u].y) - (v258 * bitcast<f32>(signature_[6u].x))));
							let v313 = (v52 - (bitcast<f32>(signature_[5u].z) - (v258 * bitcast<f32>(signature_[6u].y))));
							let v314 = (((v304 * v311) + (v303 * v312)) + (v302 * v313));
							let v315 = (((v305 * v311) + (v306 * v312)) + (v307 * v313));
							let v316 = (((v308 * v311) + (v309 * v312)) + (v310 * v313));
							let v317 = bitcast<f32>(signature_[7u].y);
							let v318 = bitcast<f32>(signature_[7u].z);
							let v319 = bitcast<f32>(signature_[7u].w);
							var v320 = v183;
							var v321 = 0u;
							var v322 = u32();
							loop {
								let v323 = v320;
								let v324 = v321;
								let v325 = countTrailingZeros(v323);
								let v326 = select(0f, 1f, (v325 < 2u));
								let v327 = select(0f, 1f, ((v325 & 30u) == 2u));
								let v328 = select(0f, 1f, (v325 > 3u));
								let v329 = ((v325 & 1u) == 0u);
								let v330 = select((-v328), v328, v329);
								let v331 = select((-v327), v327, v329);
								let v332 = select((-v326), v326, v329);
								let v333 = (((v319 * v328) + ((v317 * v326) + (v318 * v327))) + ((v316 * v330) + ((v314 * v332) + (v315 * v331))));
								let v334 = ((v308 * v330) + ((v304 * v332) + (v305 * v331)));
								let v335 = ((v309 * v330) + ((v303 * v332) + (v306 * v331)));
								let v336 = ((v310 * v330) + ((v302 * v332) + (v307 * v331)));
								var v337 = 0u;
								if (v324 != 0u) {
									var v338 = v324;
									var v339 = u32();
									loop {
										let v340 = v338;
										let v341 = (v340 + 4294967295u);
										let v342 = v341 * 2u;
										let v343 = stack[v342 * 4u + 106u];
										var v344 = v340;
										var v345 = true;
										if (bitcast<f32>(v343) > v333) {
											if (v340 < 5u) {
												let v346 = v340 * 2u;
												let v347 = stack[v342 * 4u + 103u];
												let v348 = stack[v342 * 4u + 104u];
												let v349 = stack[v342 * 4u + 105u];
												let v350 = stack[v342 * 4u + 106u];
												let v351 = stack[v342 * 4u + 107u];
												let v352 = stack[v342 * 4u + 108u];
												let v353 = stack[v342 * 4u + 109u];
												let v354 = stack[v342 * 4u + 110u];
												stack[v346 * 4u + 103u] = v347;
												stack[v346 * 4u + 104u] = v348;
												stack[v346 * 4u + 105u] = v349;
												stack[v346 * 4u + 106u] = v350;
												stack[v346 * 4u + 107u] = v351;
												stack[v346 * 4u + 108u] = v352;
												stack[v346 * 4u + 109u] = v353;
												stack[v346 * 4u + 110u] = v354;
											}
											v344 = 0u;
											v345 = (v341 == 0u);
										}
										if v345 {
											v339 = v344;
											break;
										}
										else {
											v338 = v341;
											continue;
										}
									}
									v337 = v339;
								}
								if (v337 < 5u) {
									let v355 = v337 * 2u;
									stack[v355 * 4u + 103u] = bitcast<u32>(v334);
									stack[v355 * 4u + 104u] = bitcast<u32>(v335);
									stack[v355 * 4u + 105u] = bitcast<u32>(v336);
									stack[v355 * 4u + 106u] = bitcast<u32>(v333);
									stack[v355 * 4u + 107u] = 1065353216u;
									stack[v355 * 4u + 108u] = 4294967295u;
									stack[v355 * 4u + 109u] = 0u;
									stack[v355 * 4u + 110u] = 2137108966u;
								}
								let v356 = (min(v324, 4u) + 1u);
								let v357 = ((v323 + 4294967295u) & v323);
								if (v357 == 0u) {
									v322 = v356;
									break;
								}
								else {
									v320 = v357;
									v321 = v356;
									continue;
								}
							}
							v257 = v322;
						}
						var v358 = v257;
						if (v248 != 0u) {
							let v359 = (v248 != 1u);
							let v360 = signature_[13u].x;
							var v361 = 0u;
							var v362 = v257;
							var v363 = u32();
							loop {
								let v364 = v361;
								let v365 = v362;
								let v366 = v250 + (v364 * v249) * 2u;
								let v367 = contacts_[v366];
								let v368 = bitcast<f32>(v367.x);
								let v369 = bitcast<f32>(v367.y);
								let v370 = bitcast<f32>(v367.z);
								let v371 = bitcast<f32>(v367.w);
								let v372 = contacts_[v366 + 1u];
								let v373 = bitcast<f32>(v372.x);
								let v374 = bitcast<f32>(v372.y);
								let v375 = bitcast<f32>(v372.z);
								let v376 = (v372.w & 4095u);
								var v377 = 0f;
								if v359 {
									let v378 = v360 + v376 * 27u;
									let v379 = colliders_[v378 + 26u];
									v377 = ((bitcast<f32>(v379.y) + bitcast<f32>(v379.z)) + bitcast<f32>(v379.w));
								}
								let v380 = (v372.w >> 12u);
								let v381 = (((v373 * v373) + (v374 * v374)) + (v375 * v375));
								let v382 = (v381 > 0f);
								let v383 = (((v368 * v373) + (v369 * v374)) + (v370 * v375));
								let v384 = ((v383 < 0f) & ((v383 * v383) > (v381 * 0.85f)));
								let v385 = select(3e+38f, v377, (v377 > 0f));
								var v386 = 0u;
								if (v365 != 0u) {
									var v387 = v365;
									var v388 = u32();
									loop {
										let v389 = v387;
										let v390 = (v389 + 4294967295u);
										let v391 = v390 * 2u;
										let v392 = stack[v391 * 4u + 106u];
										var v393 = v389;
										var v394 = true;
										if (bitcast<f32>(v392) > v371) {
											if (v389 < 5u) {
												let v395 = v389 * 2u;
												let v396 = stack[v391 * 4u + 103u];
												let v397 = stack[v391 * 4u + 104u];
												let v398 = stack[v391 * 4u + 105u];
												let v399 = stack[v391 * 4u + 106u];
												let v400 = stack[v391 * 4u + 107u];
												let v401 = stack[v391 * 4u + 108u];
												let v402 = stack[v391 * 4u + 109u];
												let v403 = stack[v391 * 4u + 110u];
												stack[v395 * 4u + 103u] = v396;
												stack[v395 * 4u + 104u] = v397;
												stack[v395 * 4u + 105u] = v398;
												stack[v395 * 4u + 106u] = v399;
												stack[v395 * 4u + 107u] = v400;
												stack[v395 * 4u + 108u] = v401;
												stack[v395 * 4u + 109u] = v402;
												stack[v395 * 4u + 110u] = v403;
											}
											v393 = 0u;
											v394 = (v390 == 0u);
										}
										if v394 {
											v388 = v393;
											break;
										}
										else {
											v387 = v390;
											continue;
										}
									}
									v386 = v388;
								}
								if (v386 < 5u) {
									let v404 = v386 * 2u;
									stack[v404 * 4u + 103u] = bitcast<u32>(v368);
									stack[v404 * 4u + 104u] = bitcast<u32>(v369);
									stack[v404 * 4u + 105u] = bitcast<u32>(v370);
									stack[v404 * 4u + 106u] = bitcast<u32>(v371);
									stack[v404 * 4u + 107u] = 1065353216u;
									stack[v404 * 4u + 108u] = v376;
									stack[v404 * 4u + 109u] = ((select(0u, 1048576u, v382) | v380) | select(0u, 2097152u, v384));
									stack[v404 * 4u + 110u] = bitcast<u32>(v385);
								}
								let v405 = (min(v365, 4u) + 1u);
								let v406 = (v364 + 1u);
								if (v406 == v248) {
									v363 = v405;
									break;
								}
								else {
									v361 = v406;
									v362 = v405;
									continue;
								}
							}
							v358 = v363;
						}
						stack[102u] = v358;
						let v407 = (v358 > 1u);
						let v408 = ((v248 != 0u) & v407);
						if v408 {
							var v409 = 0u;
							loop {
								let v410 = v409;
								let v411 = v410 * 2u;
								let v412 = stack[v411 * 4u + 106u];
								stack[v410 * 4u] = bitcast<u32>(bitcast<f32>(v412));
								let v413 = stack[v411 * 4u + 103u];
								let v414 = stack[v411 * 4u + 104u];
								let v415 = stack[v411 * 4u + 105u];
								stack[v410 * 4u + 1u] = v413;
								stack[v410 * 4u + 2u] = v414;
								stack[v410 * 4u + 3u] = v415;
								let v416 = (v410 + 1u);
								if (v416 == v358) {
									break;
								}
								else {
									v409 = v416;
									continue;
								}
							}
							let v417 = stack[0u];
							let v418 = bitcast<f32>(v417);
							var v419 = 0u;
							loop {
								let v420 = v419;
								let v421 = stack[v420 * 4u];
								let v422 = stack[v420 * 4u + 1u];
								let v423 = bitcast<f32>(v422);
								let v424 = stack[v420 * 4u + 2u];
								let v425 = bitcast<f32>(v424);
								let v426 = stack[v420 * 4u + 3u];
								let v427 = bitcast<f32>(v426);
								var v428 = v427;
								var v429 = v425;
								var v430 = v423;
								var v431 = bitcast<f32>(v421);
								var v432 = 0u;
								var v433 = f32();
								var v434 = f32();
								var v435 = f32();
								var v436 = f32();
								loop {
									let v437 = v428;
									let v438 = v429;
									let v439 = v430;
									let v440 = v431;
									let v441 = v432;
									let v442 = stack[v441 * 4u + 1u];
									let v443 = bitcast<f32>(v442);
									let v444 = stack[v441 * 4u + 2u];
									let v445 = bitcast<f32>(v444);
									let v446 = stack[v441 * 4u + 3u];
									let v447 = bitcast<f32>(v446);
									let v448 = min(max((((((v423 * v443) + (v425 * v445)) + (v427 * v447)) + (-0.42f)) * 16.666666f), 0f), 1f);
									var v449 = v440;
									var v450 = v439;
									var v451 = v438;
									var v452 = v437;
									if (!((v441 == v420) | (v448 == 0f))) {
										let v453 = stack[v441 * 4u];
										let v454 = bitcast<f32>(v453);
										let v455 = (max((v418 * (1f - (((v439 * v443) + (v438 * v445)) + (v437 * v447)))), 0f) + 1e-09f);
										let v456 = min(max(((((v440 - v454) * 0.5f) / v455) + 0.5f), 0f), 1f);
										let v457 = (v448 * v456);
										let v458 = (v439 + ((v443 - v439) * v457));
										let v459 = (v438 + ((v445 - v438) * v457));
										let v460 = (v437 + ((v447 - v437) * v457));
										let v461 = inverseSqrt((((v460 * v460) + ((v458 * v458) + (v459 * v459))) + 1e-30f));
										v449 = (v440 + (v457 * ((v454 - v440) - (v455 * (1f - v456)))));
										v450 = (v461 * v458);
										v451 = (v461 * v459);
										v452 = (v461 * v460);
									}
									let v462 = (v441 + 1u);
									if (v462 == v358) {
										v433 = v449;
										v434 = v450;
										v435 = v451;
										v436 = v452;
										break;
									}
									else {
										v428 = v452;
										v429 = v451;
										v430 = v450;
										v431 = v449;
										v432 = v462;
										continue;
									}
								}
								let v463 = v420 * 2u;
								stack[v463 * 4u + 106u] = bitcast<u32>(v433);
								stack[v463 * 4u + 103u] = bitcast<u32>(v434);
								stack[v463 * 4u + 104u] = bitcast<u32>(v435);
								stack[v463 * 4u + 105u] = bitcast<u32>(v436);
								let v464 = (v420 + 1u);
								if (v464 == v358) {
									break;
								}
								else {
									v419 = v464;
									continue;
								}
							}
						}
						if v407 {
							var v465 = 1u;
							loop {
								let v466 = v465;
								let v467 = v466 * 2u;
								let v468 = stack[v467 * 4u + 107u];
								let v469 = stack[v467 * 4u + 103u];
								let v470 = bitcast<f32>(v469);
								let v471 = stack[v467 * 4u + 104u];
								let v472 = bitcast<f32>(v471);
								let v473 = stack[v467 * 4u + 105u];
								let v474 = bitcast<f32>(v473);
								var v475 = bitcast<f32>(v468);
								var v476 = 0u;
								var v477 = f32();
								loop {
									let v478 = v475;
									let v479 = v476;
									let v480 = v479 * 2u;
									let v481 = stack[v480 * 4u + 103u];
									let v482 = stack[v480 * 4u + 104u];
									let v483 = stack[v480 * 4u + 105u];
									let v484 = (v478 * (1f - min(max((((((v470 * bitcast<f32>(v481)) + (v472 * bitcast<f32>(v482))) + (v474 * bitcast<f32>(v483))) + (-0.42f)) * 16.666666f), 0f), 1f)));
									let v485 = (v479 + 1u);
									if (v485 == v466) {
										v477 = v484;
										break;
									}
									else {
										v475 = v484;
										v476 = v485;
										continue;
									}
								}
								stack[v467 * 4u + 107u] = bitcast<u32>(v477);
								let v486 = (v466 + 1u);
								if (v486 == v358) {
									break;
								}
								else {
									v465 = v486;
									continue;
								}
							}
						}
						var v487 = false;
						if v408 {
							let v488 = (v63 * 2.4f);
							let v489 = stack[109u];
							let v490 = ((v489 & 2097152u) != 0u);
							var v491 = 1u;
							var v492 = false;
							var v493 = bool();
							loop {
								let v494 = v491;
								let v495 = v492;
								let v496 = v494 * 2u;
								let v497 = stack[v496 * 4u + 103u];
								let v498 = bitcast<f32>(v497);
								let v499 = stack[v496 * 4u + 104u];
								let v500 = bitcast<f32>(v499);
								let v501 = stack[v496 * 4u + 105u];
								let v502 = bitcast<f32>(v501);
								let v503 = stack[v496 * 4u + 109u];
								let v504 = ((v503 & 2097152u) == 0u);
								let v505 = stack[v496 * 4u + 108u];
								let v506 = ((v503 & 1048576u) != 0u);
								var v507 = 0u;
								var v508 = v495;
								var v509 = bool();
								loop {
									let v510 = v507;
									let v511 = v508;
									let v512 = v510 * 2u;
									let v513 = stack[v512 * 4u + 103u];
									let v514 = stack[v512 * 4u + 104u];
									let v515 = stack[v512 * 4u + 105u];
									let v516 = (((v498 * bitcast<f32>(v513)) + (v500 * bitcast<f32>(v514))) + (v502 * bitcast<f32>(v515)));
									var v517 = true;
									if (v516 <= (-0.999f)) {
										let v518 = stack[v496 * 4u + 106u];
										let v519 = stack[v512 * 4u + 106u];
										v517 = (!((bitcast<f32>(v518) + bitcast<f32>(v519)) > v488));
									}
									var v520 = true;
									if v504 {
										let v521 = stack[v512 * 4u + 109u];
										v520 = select(v490, true, ((v521 & 2097152u) != 0u));
									}
									let v522 = stack[v512 * 4u + 108u];
									var v523 = false;
									if (!((v505 == v522) & v520)) {
										let v524 = ((v516 > 0.95f) & (v505 != v522));
										var v525 = (!v524);
										if (!select(v506, true, v524)) {
											let v526 = stack[v512 * 4u + 109u];
											v525 = select(((abs(v516) > 0.01f) & v517), true, ((v526 & 1048576u) != 0u));
										}
										v523 = v525;
									}
									let v527 = (v511 | v523);
									let v528 = (v510 + 1u);
									if (v528 == v494) {
										v509 = v527;
										break;
									}
									else {
										v507 = v528;
										v508 = v527;
										continue;
									}
								}
								let v529 = (v494 + 1u);
								if (v529 == v358) {
									v493 = v509;
									break;
								}
								else {
									v491 = v529;
									v492 = v509;
									continue;
								}
							}
							v487 = v493;
						}
						var v530 = 0f;
						if (v358 != 0u) {
							let v531 = (v63 * 6.4f);
							let v532 = (v531 * v531);
							let v533 = (signature_[13u].z != 0u);
							let v534 = ((signature_[16u].x + 5u) / 6u);
							let v535 = v67 + u32(i32(((v73 << 2u) * v534)) >> 2u);
							let v536 = v535 * 4u + v35;
							let v537 = (v534 << 2u);
							let v538 = signature_[21u].x;
							let v539 = v538 + v73;
							let v540 = v67 * 4u + v35;
							var v541 = 1u;
							var v542 = 0f;
							var v543 = f32();
							loop {
								let v544 = v541;
								let v545 = v542;
								let v546 = countTrailingZeros(v544);
								var v547 = 1f;
								var v548 = 0f;
								var v549 = 0f;
								var v550 = 0f;
								var v551 = 0f;
								var v552 = v546;
								var v553 = 0f;
								if (v544 != 0u) {
									var v554 = v544;
									var v555 = 0f;
									var v556 = v546;
									var v557 = 0f;
									var v558 = 0f;
									var v559 = 0f;
									var v560 = 0f;
									var v561 = 1f;
									var v562 = u32();
									var v563 = f32();
									var v564 = f32();
									var v565 = f32();
									var v566 = f32();
									var v567 = f32();
									var v568 = f32();
									loop {
										let v569 = v554;
										let v570 = v555;
										let v571 = v556;
										let v572 = v557;
										let v573 = v558;
										let v574 = v559;
										let v575 = v560;
										let v576 = v561;
										let v577 = countTrailingZeros(v569);
										let v578 = v577 * 2u;
										let v579 = stack[v578 * 4u + 103u];
										let v580 = bitcast<f32>(v579);
										let v581 = stack[v578 * 4u + 104u];
										let v582 = bitcast<f32>(v581);
										let v583 = stack[v578 * 4u + 105u];
										let v584 = bitcast<f32>(v583);
										let v585 = stack[v578 * 4u + 106u];
										let v586 = stack[v578 * 4u + 107u];
										let v587 = bitcast<f32>(v586);
										let v588 = stack[v578 * 4u + 108u];
										let v589 = stack[v578 * 4u + 110u];
										let v590 = bitcast<f32>(v589);
										let v591 = max(bitcast<f32>(v585), 0f);
										let v592 = (1u << v577);
										var v593 = v591;
										var v594 = v576;
										if (v592 != v544) {
											var v595 = (v592 ^ v544);
											var v596 = v591;
											var v597 = v576;
											var v598 = f32();
											var v599 = f32();
											loop {
												let v600 = v595;
												let v601 = v596;
												let v602 = v597;
												let v603 = countTrailingZeros(v600);
												let v604 = v603 * 2u;
												let v605 = stack[v604 * 4u + 103u];
												let v606 = stack[v604 * 4u + 104u];
												let v607 = stack[v604 * 4u + 105u];
												let v608 = stack[v604 * 4u + 106u];
												let v609 = max((-(((v580 * bitcast<f32>(v605)) + (v582 * bitcast<f32>(v606))) + (v584 * bitcast<f32>(v607)))), 0f);
												let v610 = (v601 + (max(bitcast<f32>(v608), 0f) * v609));
												let v611 = select(v602, (v602 * (v609 + 1f)), (v603 > v577));
												let v612 = ((v600 + 4294967295u) & v600);
												if (v612 == 0u) {
													v598 = v610;
													v599 = v611;
													break;
												}
												else {
													v595 = v612;
													v596 = v610;
													v597 = v611;
													continue;
												}
											}
											v593 = v598;
											v594 = v599;
										}
										let v613 = (v587 * v594);
										let v614 = (v593 * 4f);
										let v615 = (v575 + (v591 * v614));
										let v616 = (v574 + (v580 * v614));
										let v617 = (v573 + (v582 * v614));
										let v618 = (v572 + (v584 * v614));
										var v619 = true;
										if (v569 != v544) {
											let v620 = v571 * 2u;
											let v621 = stack[v620 * 4u + 110u];
											let v622 = bitcast<f32>(v621);
											var v623 = bool();
											var v624 = true;
											if (v590 == v622) {
												let v625 = stack[v620 * 4u + 108u];
												var v626 = bool();
												var v627 = true;
												if (v588 != v625) {
													v626 = (v588 < v625);
													v627 = false;
												}
												var v628 = v626;
												if v627 {
													let v629 = stack[v620 * 4u + 103u];
													let v630 = stack[v620 * 4u + 104u];
													let v631 = stack[v620 * 4u + 105u];
													v628 = (((((v580 - bitcast<f32>(v629)) * 0.31f) - (v582 - bitcast<f32>(v630))) + ((v584 - bitcast<f32>(v631)) * 0.57f)) > 0f);
												}
												v623 = v628;
												v624 = false;
											}
											var v632 = v623;
											if v624 {
												v632 = (v590 < v622);
											}
											v619 = v632;
										}
										var v633 = v571;
										var v634 = v570;
										if v619 {
											v633 = v577;
											v634 = v614;
										}
										let v635 = ((v569 + 4294967295u) & v569);
										if (v635 == 0u) {
											v562 = v633;
											v563 = v634;
											v564 = v613;
											v565 = v615;
											v566 = v616;
											v567 = v617;
											v568 = v618;
											break;
										}
										else {
											v554 = v635;
											v555 = v634;
											v556 = v633;
											v557 = v618;
											v558 = v617;
											v559 = v616;
											v560 = v615;
											v561 = v613;
											continue;
										}
									}
									v547 = v564;
									v548 = v565;
									v549 = v566;
									v550 = v567;
									v551 = v568;
									v552 = v562;
									v553 = v563;
								}
								var v636 = v545;
								if ((v547 > 0.01f) & (v548 < v532)) {
									let v637 = v552 * 2u;
									let v638 = stack[v637 * 4u + 103u];
									let v639 = bitcast<f32>(v638);
									let v640 = stack[v637 * 4u + 104u];
									let v641 = bitcast<f32>(v640);
									let v642 = stack[v637 * 4u + 105u];
									let v643 = bitcast<f32>(v642);
									let v644 = stack[v637 * 4u + 106u];
									let v645 = bitcast<f32>(v644);
									var v646 = u32();
									var v647 = f32();
									var v648 = true;
									if v533 {
										let v649 = stack[v637 * 4u + 109u];
										let v650 = ((v649 & 2097152u) == 0u);
										let v651 = (!v650);
										let v652 = select(2f, 0.87f, v650);
										let v653 = neighbor_count_[v39];
										let v654 = select((v653 & 1073741823u), 0u, (v653 == 4294967295u));
										let v655 = neighbors_[v68 * 4u];
										let v656 = neighbors_[v68 * 4u + 1u];
										let v657 = neighbors_[v68 * 4u + 2u];
										let v658 = neighbors_[v68 * 4u + 3u];
										var v659 = 0u;
										if v74 {
											let v660 = neighbors_[v536];
											v659 = v660;
										}
										var v661 = 0u;
										var v662 = 0u;
										var v663 = 0f;
										if (v654 != 0u) {
											let v664 = ((v654 + 4294967295u) / 6u);
											let v665 = (v664 + 1u);
											var v666 = v657;
											var v667 = v656;
											var v668 = v655;
											var v669 = v658;
											var v670 = 0u;
											var v671 = 1u;
											var v672 = v659;
											var v673 = 0u;
											var v674 = 0f;
											var v675 = u32();
											var v676 = f32();
											loop {
												let v677 = v666;
												let v678 = v667;
												let v679 = v668;
												let v680 = v669;
												let v681 = v670;
												let v682 = v671;
												let v683 = v672;
												let v684 = v673;
												let v685 = v674;
												let v686 = (v679 & 2097151u);
												let v687 = (rotate_in(v678, v679, 11u) & 2097151u);
												let v688 = (v678 >> 10u);
												let v689 = (v677 & 2097151u);
												let v690 = (rotate_in(v680, v677, 11u) & 2097151u);
												let v691 = (v680 >> 10u);
												var v692 = v686;
												var v693 = v687;
												var v694 = v688;
												var v695 = v689;
												var v696 = v690;
												var v697 = v691;
												if (v683 != 0u) {
													v692 = (((v683 << 21u) & 31457280u) | v686);
													v693 = (((v683 << 17u) & 31457280u) | v687);
													v694 = (((v683 << 13u) & 31457280u) | v688);
													v695 = (((v683 << 9u) & 31457280u) | v689);
													v696 = (((v683 << 5u) & 31457280u) | v690);
													v697 = (((v683 << 1u) & 31457280u) | v691);
												}
												let v698 = (v681 + 6u);
												var v699 = v677;
												var v700 = v678;
												var v701 = v679;
												var v702 = v680;
												var v703 = v683;
												if (v698 < v654) {
													let v704 = v68 + (v682 * v73);
													let v705 = neighbors_[v704 * 4u];
													let v706 = neighbors_[v704 * 4u + 1u];
													let v707 = neighbors_[v704 * 4u + 2u];
													let v708 = neighbors_[v704 * 4u + 3u];
													var v709 = 0u;
													if v74 {
														let v710 = v540 + ((v682 + v537) * v73);
														let v711 = neighbors_[v710];
														v709 = v711;
													}
													v699 = v707;
													v700 = v706;
													v701 = v705;
													v702 = v708;
													v703 = v709;
												}
												let v712 = v47 + v692;
												let v713 = point_[v712];
												let v714 = (bitcast<f32>(v713.x) - v50);
												let v715 = (bitcast<f32>(v713.y) - v51);
												let v716 = (bitcast<f32>(v713.z) - v52);
												let v717 = v538 + v692;
												let v718 = nearest_walls_[v717];
												let v719 = bitcast<f32>(v718.x);
												let v720 = bitcast<f32>(v718.y);
												let v721 = bitcast<f32>(v718.z);
												let v722 = bitcast<f32>(v718.w);
												let v723 = (((v639 * v714) + (v641 * v715)) + (v643 * v716));
												let v724 = select(0f, 1f, ((((v639 * v719) + (v641 * v720)) + (v643 * v721)) > v652));
												let v725 = max(v724, select(0f, 1f, ((((v719 * v719) + (v720 * v720)) + (v721 * v721)) < 0.5f)));
												var v726 = v684;
												if (v725 < 1f) {
													stack[v684] = v692;
													v726 = (v684 + 1u);
												}
												let v727 = (v722 - (v645 + v723));
												let v728 = max((1f - (v65 * sqrt(max(((v548 + (((v714 * (v549 + v714)) + (v715 * (v550 + v715))) + (v716 * (v551 + v716)))) + (v553 * max(v727, (v727 * v724)))), 0f)))), 0f);
												let v729 = min(v728, 1f);
												let v730 = (0.5f - v729);
												let v731 = ((v730 * ((v730 * ((v730 * ((v730 * ((v730 * ((v730 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v732 = (v685 + (v725 * ((v729 * (v729 * v729)) * ((v730 * v731) + 1.4623327f))));
												let v733 = v47 + v693;
												let v734 = point_[v733];
												let v735 = (bitcast<f32>(v734.x) - v50);
												let v736 = (bitcast<f32>(v734.y) - v51);
												let v737 = (bitcast<f32>(v734.z) - v52);
												let v738 = v538 + v693;
												let v739 = nearest_walls_[v738];
												let v740 = bitcast<f32>(v739.x);
												let v741 = bitcast<f32>(v739.y);
												let v742 = bitcast<f32>(v739.z);
												let v743 = bitcast<f32>(v739.w);
												let v744 = (((v639 * v735) + (v641 * v736)) + (v643 * v737));
												let v745 = select(0f, 1f, ((((v639 * v740) + (v641 * v741)) + (v643 * v742)) > v652));
												let v746 = max(v745, select(0f, 1f, ((((v740 * v740) + (v741 * v741)) + (v742 * v742)) < 0.5f)));
												var v747 = v726;
												if (v746 < 1f) {
													stack[v726] = v693;
													v747 = (v726 + 1u);
												}
												let v748 = (v743 - (v645 + v744));
												let v749 = max((1f - (v65 * sqrt(max(((v548 + (((v735 * (v549 + v735)) + (v736 * (v550 + v736))) + (v737 * (v551 + v737)))) + (v553 * max(v748, (v748 * v745)))), 0f)))), 0f);
												let v750 = min(v749, 1f);
												let v751 = (0.5f - v750);
												let v752 = ((v751 * ((v751 * ((v751 * ((v751 * ((v751 * ((v751 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v753 = (v732 + (v746 * ((v750 * (v750 * v750)) * ((v751 * v752) + 1.4623327f))));
												let v754 = v47 + v694;
												let v755 = point_[v754];
												let v756 = (bitcast<f32>(v755.x) - v50);
												let v757 = (bitcast<f32>(v755.y) - v51);
												let v758 = (bitcast<f32>(v755.z) - v52);
												let v759 = v538 + v694;
												let v760 = nearest_walls_[v759];
												let v761 = bitcast<f32>(v760.x);
												let v762 = bitcast<f32>(v760.y);
												let v763 = bitcast<f32>(v760.z);
												let v764 = bitcast<f32>(v760.w);
												let v765 = (((v639 * v756) + (v641 * v757)) + (v643 * v758));
												let v766 = select(0f, 1f, ((((v639 * v761) + (v641 * v762)) + (v643 * v763)) > v652));
												let v767 = max(v766, select(0f, 1f, ((((v761 * v761) + (v762 * v762)) + (v763 * v763)) < 0.5f)));
												var v768 = v747;
												if (v767 < 1f) {
													stack[v747] = v694;
													v768 = (v747 + 1u);
												}
												let v769 = (v764 - (v645 + v765));
												let v770 = max((1f - (v65 * sqrt(max(((v548 + (((v756 * (v549 + v756)) + (v757 * (v550 + v757))) + (v758 * (v551 + v758)))) + (v553 * max(v769, (v769 * v766)))), 0f)))), 0f);
												let v771 = min(v770, 1f);
												let v772 = (0.5f - v771);
												let v773 = ((v772 * ((v772 * ((v772 * ((v772 * ((v772 * ((v772 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v774 = (v753 + (v767 * ((v771 * (v771 * v771)) * ((v772 * v773) + 1.4623327f))));
												let v775 = v47 + v695;
												let v776 = point_[v775];
												let v777 = (bitcast<f32>(v776.x) - v50);
												let v778 = (bitcast<f32>(v776.y) - v51);
												let v779 = (bitcast<f32>(v776.z) - v52);
												let v780 = v538 + v695;
												let v781 = nearest_walls_[v780];
												let v782 = bitcast<f32>(v781.x);
												let v783 = bitcast<f32>(v781.y);
												let v784 = bitcast<f32>(v781.z);
												let v785 = bitcast<f32>(v781.w);
												let v786 = (((v639 * v777) + (v641 * v778)) + (v643 * v779));
												let v787 = select(0f, 1f, ((((v639 * v782) + (v641 * v783)) + (v643 * v784)) > v652));
												let v788 = max(v787, select(0f, 1f, ((((v782 * v782) + (v783 * v783)) + (v784 * v784)) < 0.5f)));
												var v789 = v768;
												if (v788 < 1f) {
													stack[v768] = v695;
													v789 = (v768 + 1u);
												}
												let v790 = (v785 - (v645 + v786));
												let v791 = max((1f - (v65 * sqrt(max(((v548 + (((v777 * (v549 + v777)) + (v778 * (v550 + v778))) + (v779 * (v551 + v779)))) + (v553 * max(v790, (v790 * v787)))), 0f)))), 0f);
												let v792 = min(v791, 1f);
												let v793 = (0.5f - v792);
												let v794 = ((v793 * ((v793 * ((v793 * ((v793 * ((v793 * ((v793 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v795 = (v774 + (v788 * ((v792 * (v792 * v792)) * ((v793 * v794) + 1.4623327f))));
												let v796 = v47 + v696;
												let v797 = point_[v796];
												let v798 = (bitcast<f32>(v797.x) - v50);
												let v799 = (bitcast<f32>(v797.y) - v51);
												let v800 = (bitcast<f32>(v797.z) - v52);
												let v801 = v538 + v696;
												let v802 = nearest_walls_[v801];
												let v803 = bitcast<f32>(v802.x);
												let v804 = bitcast<f32>(v802.y);
												let v805 = bitcast<f32>(v802.z);
												let v806 = bitcast<f32>(v802.w);
												let v807 = (((v639 * v798) + (v641 * v799)) + (v643 * v800));
												let v808 = select(0f, 1f, ((((v639 * v803) + (v641 * v804)) + (v643 * v805)) > v652));
												let v809 = max(v808, select(0f, 1f, ((((v803 * v803) + (v804 * v804)) + (v805 * v805)) < 0.5f)));
												var v810 = v789;
												if (v809 < 1f) {
													stack[v789] = v696;
													v810 = (v789 + 1u);
												}
												let v811 = (v806 - (v645 + v807));
												let v812 = max((1f - (v65 * sqrt(max(((v548 + (((v798 * (v549 + v798)) + (v799 * (v550 + v799))) + (v800 * (v551 + v800)))) + (v553 * max(v811, (v811 * v808)))), 0f)))), 0f);
												let v813 = min(v812, 1f);
												let v814 = (0.5f - v813);
												let v815 = ((v814 * ((v814 * ((v814 * ((v814 * ((v814 * ((v814 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v816 = (v795 + (v809 * ((v813 * (v813 * v813)) * ((v814 * v815) + 1.4623327f))));
												let v817 = v47 + v697;
												let v818 = point_[v817];
												let v819 = (bitcast<f32>(v818.x) - v50);
												let v820 = (bitcast<f32>(v818.y) - v51);
												let v821 = (bitcast<f32>(v818.z) - v52);
												let v822 = v538 + v697;
												let v823 = nearest_walls_[v822];
												let v824 = bitcast<f32>(v823.x);
												let v825 = bitcast<f32>(v823.y);
												let v826 = bitcast<f32>(v823.z);
												let v827 = bitcast<f32>(v823.w);
												let v828 = (((v639 * v819) + (v641 * v820)) + (v643 * v821));
												let v829 = select(0f, 1f, ((((v639 * v824) + (v641 * v825)) + (v643 * v826)) > v652));
												let v830 = max(v829, select(0f, 1f, ((((v824 * v824) + (v825 * v825)) + (v826 * v826)) < 0.5f)));
												var v831 = v810;
												if (v830 < 1f) {
													stack[v810] = v697;
													v831 = (v810 + 1u);
												}
												let v832 = (v827 - (v645 + v828));
												let v833 = max((1f - (v65 * sqrt(max(((v548 + (((v819 * (v549 + v819)) + (v820 * (v550 + v820))) + (v821 * (v551 + v821)))) + (v553 * max(v832, (v832 * v829)))), 0f)))), 0f);
												let v834 = min(v833, 1f);
												let v835 = (0.5f - v834);
												let v836 = ((v835 * ((v835 * ((v835 * ((v835 * ((v835 * ((v835 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v837 = (v816 + (v830 * ((v834 * (v834 * v834)) * ((v835 * v836) + 1.4623327f))));
												if (v682 == v665) {
													v675 = v831;
													v676 = v837;
													break;
												}
												else {
													v666 = v699;
													v667 = v700;
													v668 = v701;
													v669 = v702;
													v670 = v698;
													v671 = (v682 + 1u);
													v672 = v703;
													v673 = v831;
													v674 = v837;
													continue;
												}
											}
											v661 = ((v664 * 6u) + 6u);
											v662 = v675;
											v663 = v676;
										}
										let v838 = (v661 - v654);
										var v839 = v663;
										if (v662 != 0u) {
											let v840 = (v544 == 1u);
											var v841 = 0u;
											var v842 = v663;
											var v843 = f32();
											loop {
												let v844 = v841;
												let v845 = v842;
												let v846 = stack[v844];
												let v847 = v47 + v846;
												let v848 = point_[v847];
												let v849 = (bitcast<f32>(v848.x) - v50);
												let v850 = (bitcast<f32>(v848.y) - v51);
												let v851 = (bitcast<f32>(v848.z) - v52);
												let v852 = v538 + v846;
												let v853 = nearest_walls_[v852];
												let v854 = bitcast<f32>(v853.x);
												let v855 = bitcast<f32>(v853.y);
												let v856 = bitcast<f32>(v853.z);
												let v857 = bitcast<f32>(v853.w);
												let v858 = v539 + v846;
												let v859 = nearest_walls_[v858];
												let v860 = bitcast<f32>(v859.x);
												let v861 = bitcast<f32>(v859.y);
												let v862 = bitcast<f32>(v859.z);
												let v863 = bitcast<f32>(v859.w);
												let v864 = (((v639 * v854) + (v641 * v855)) + (v643 * v856));
												var v865 = v864;
												if v651 {
													v865 = max(v864, select((-1f), 1f, (((((v854 * v854) + (v855 * v855)) + (v856 * v856)) + (-1.01f)) > 0f)));
												}
												let v866 = (v857 - (v645 + (((v639 * v849) + (v641 * v850)) + (v643 * v851))));
												let v867 = (((v639 * v860) + (v641 * v861)) + (v643 * v862));
												var v868 = v867;
												if v651 {
													v868 = max(v867, select((-1f), 1f, (((((v860 * v860) + (v861 * v861)) + (v862 * v862)) + (-1.01f)) > 0f)));
												}
												let v869 = max(v865, v868);
												let v870 = select(0f, 1f, ((v869 + (-0.48f)) > 0f));
												let v871 = (v866 + (((v863 - v857) * select(0f, 1f, (v869 > v865))) * v870));
												let v872 = max(v871, (v870 * v871));
												var v873 = v845;
												var v874 = 0f;
												if v840 {
													let v875 = (min(max(((v865 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v872 > v866)));
													var v876 = v845;
													if (v875 > 0f) {
														let v877 = min(max((1f - (v65 * sqrt(max(((v548 + (((v849 * (v549 + v849)) + (v850 * (v550 + v850))) + (v851 * (v551 + v851)))) + (v553 * v866)), 0f)))), 0f), 1f);
														let v878 = (0.5f - v877);
														let v879 = ((v878 * ((v878 * ((v878 * ((v878 * ((v878 * ((v878 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
														v876 = (v845 + (((v877 * (v877 * v877)) * ((v878 * v879) + 1.4623327f)) * v875));
													}
													v873 = v876;
													v874 = v875;
												}
												let v880 = min(max((1f - (v65 * sqrt(max(((v548 + (((v849 * (v549 + v849)) + (v850 * (v550 + v850))) + (v851 * (v551 + v851)))) + (v553 * v872)), 0f)))), 0f), 1f);
												let v881 = (0.5f - v880);
												let v882 = ((v881 * ((v881 * ((v881 * ((v881 * ((v881 * ((v881 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v883 = (v873 + (((v880 * (v880 * v880)) * ((v881 * v882) + 1.4623327f)) * (1f - v874)));
												let v884 = (v844 + 1u);
												if (v884 == v662) {
													v843 = v883;
													break;
												}
												else {
													v841 = v884;
													v842 = v883;
													continue;
												}
											}
											v839 = v843;
										}
										v646 = v838;
										v647 = v839;
										v648 = false;
									}
									var v885 = v646;
									var v886 = v647;
									if v648 {
										let v887 = neighbor_count_[v39];
										let v888 = select((v887 & 1073741823u), 0u, (v887 == 4294967295u));
										let v889 = neighbors_[v68 * 4u];
										let v890 = neighbors_[v68 * 4u + 1u];
										let v891 = neighbors_[v68 * 4u + 2u];
										let v892 = neighbors_[v68 * 4u + 3u];
										var v893 = 0u;
										if v74 {
											let v894 = neighbors_[v536];
											v893 = v894;
										}
										var v895 = 0u;
										var v896 = 0f;
										if (v888 != 0u) {
											let v897 = ((v888 + 4294967295u) / 6u);
											let v898 = (v897 + 1u);
											var v899 = v892;
											var v900 = v891;
											var v901 = v890;
											var v902 = v889;
											var v903 = 0u;
											var v904 = 1u;
											var v905 = v893;
											var v906 = 0f;
											var v907 = f32();
											loop {
												let v908 = v899;
												let v909 = v900;
												let v910 = v901;
												let v911 = v902;
												let v912 = v903;
												let v913 = v904;
												let v914 = v905;
												let v915 = v906;
												let v916 = (v911 & 2097151u);
												let v917 = (rotate_in(v910, v911, 11u) & 2097151u);
												let v918 = (v910 >> 10u);
												let v919 = (v909 & 2097151u);
												let v920 = (rotate_in(v908, v909, 11u) & 2097151u);
												let v921 = (v908 >> 10u);
												var v922 = v921;
												var v923 = v920;
												var v924 = v919;
												var v925 = v918;
												var v926 = v917;
												var v927 = v916;
												if (v914 != 0u) {
													v922 = (((v914 << 1u) & 31457280u) | v921);
													v923 = (((v914 << 5u) & 31457280u) | v920);
													v924 = (((v914 << 9u) & 31457280u) | v919);
													v925 = (((v914 << 13u) & 31457280u) | v918);
													v926 = (((v914 << 17u) & 31457280u) | v917);
													v927 = (((v914 << 21u) & 31457280u) | v916);
												}
												let v928 = (v912 + 6u);
												var v929 = v908;
												var v930 = v909;
												var v931 = v910;
												var v932 = v911;
												var v933 = v914;
												if (v928 < v888) {
													let v934 = v68 + (v913 * v73);
													let v935 = neighbors_[v934 * 4u];
													let v936 = neighbors_[v934 * 4u + 1u];
													let v937 = neighbors_[v934 * 4u + 2u];
													let v938 = neighbors_[v934 * 4u + 3u];
													var v939 = 0u;
													if v74 {
														let v940 = v540 + ((v913 + v537) * v73);
														let v941 = neighbors_[v940];
														v939 = v941;
													}
													v929 = v938;
													v930 = v937;
													v931 = v936;
													v932 = v935;
													v933 = v939;
												}
												let v942 = v47 + v927;
												let v943 = point_[v942];
												let v944 = (bitcast<f32>(v943.x) - v50);
												let v945 = (bitcast<f32>(v943.y) - v51);
												let v946 = (bitcast<f32>(v943.z) - v52);
												let v947 = min(max((1f - (v65 * sqrt(max((v548 + (((v944 * (v549 + v944)) + (v945 * (v550 + v945))) + (v946 * (v551 + v946)))), 0f)))), 0f), 1f);
												let v948 = (0.5f - v947);
												let v949 = ((v948 * ((v948 * ((v948 * ((v948 * ((v948 * ((v948 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v950 = v47 + v926;
												let v951 = point_[v950];
												let v952 = (bitcast<f32>(v951.x) - v50);
												let v953 = (bitcast<f32>(v951.y) - v51);
												let v954 = (bitcast<f32>(v951.z) - v52);
												let v955 = min(max((1f - (v65 * sqrt(max((v548 + (((v952 * (v549 + v952)) + (v953 * (v550 + v953))) + (v954 * (v551 + v954)))), 0f)))), 0f), 1f);
												let v956 = (0.5f - v955);
												let v957 = ((v956 * ((v956 * ((v956 * ((v956 * ((v956 * ((v956 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v958 = v47 + v925;
												let v959 = point_[v958];
												let v960 = (bitcast<f32>(v959.x) - v50);
												let v961 = (bitcast<f32>(v959.y) - v51);
												let v962 = (bitcast<f32>(v959.z) - v52);
												let v963 = min(max((1f - (v65 * sqrt(max((v548 + (((v960 * (v549 + v960)) + (v961 * (v550 + v961))) + (v962 * (v551 + v962)))), 0f)))), 0f), 1f);
												let v964 = (0.5f - v963);
												let v965 = ((v964 * ((v964 * ((v964 * ((v964 * ((v964 * ((v964 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v966 = (((v915 + ((v947 * (v947 * v947)) * ((v948 * v949) + 1.4623327f))) + ((v955 * (v955 * v955)) * ((v956 * v957) + 1.4623327f))) + ((v963 * (v963 * v963)) * ((v964 * v965) + 1.4623327f)));
												let v967 = v47 + v924;
												let v968 = point_[v967];
												let v969 = (bitcast<f32>(v968.x) - v50);
												let v970 = (bitcast<f32>(v968.y) - v51);
												let v971 = (bitcast<f32>(v968.z) - v52);
												let v972 = min(max((1f - (v65 * sqrt(max((v548 + (((v969 * (v549 + v969)) + (v970 * (v550 + v970))) + (v971 * (v551 + v971)))), 0f)))), 0f), 1f);
												let v973 = (0.5f - v972);
												let v974 = ((v973 * ((v973 * ((v973 * ((v973 * ((v973 * ((v973 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v975 = v47 + v923;
												let v976 = point_[v975];
												let v977 = (bitcast<f32>(v976.x) - v50);
												let v978 = (bitcast<f32>(v976.y) - v51);
												let v979 = (bitcast<f32>(v976.z) - v52);
												let v980 = min(max((1f - (v65 * sqrt(max((v548 + (((v977 * (v549 + v977)) + (v978 * (v550 + v978))) + (v979 * (v551 + v979)))), 0f)))), 0f), 1f);
												let v981 = (0.5f - v980);
												let v982 = ((v981 * ((v981 * ((v981 * ((v981 * ((v981 * ((v981 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v983 = v47 + v922;
												let v984 = point_[v983];
												let v985 = (bitcast<f32>(v984.x) - v50);
												let v986 = (bitcast<f32>(v984.y) - v51);
												let v987 = (bitcast<f32>(v984.z) - v52);
												let v988 = min(max((1f - (v65 * sqrt(max((v548 + (((v985 * (v549 + v985)) + (v986 * (v550 + v986))) + (v987 * (v551 + v987)))), 0f)))), 0f), 1f);
												let v989 = (0.5f - v988);
												let v990 = ((v989 * ((v989 * ((v989 * ((v989 * ((v989 * ((v989 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v991 = (((v966 + ((v972 * (v972 * v972)) * ((v973 * v974) + 1.4623327f))) + ((v980 * (v980 * v980)) * ((v981 * v982) + 1.4623327f))) + ((v988 * (v988 * v988)) * ((v989 * v990) + 1.4623327f)));
												if (v913 == v898) {
													v907 = v991;
													break;
												}
												else {
													v899 = v929;
													v900 = v930;
													v901 = v931;
													v902 = v932;
													v903 = v928;
													v904 = (v913 + 1u);
													v905 = v933;
													v906 = v991;
													continue;
												}
											}
											v895 = ((v897 * 6u) + 6u);
											v896 = v907;
										}
										v885 = (v895 - v888);
										v886 = v896;
									}
									let v992 = max((1f - (sqrt(v548) / v64)), 0f);
									let v993 = (0.5f - v992);
									let v994 = ((v993 * ((v993 * ((v993 * ((v993 * ((v993 * ((v993 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									v636 = (v545 + (v547 * (v886 + (((v992 * (v992 * v992)) * ((v993 * v994) + 1.4623327f)) * (1f - f32(v885))))));
								}
								let v995 = (v544 + 1u);
								if ((v995 >> v358) != 0u) {
									v543 = v636;
									break;
								}
								else {
									v541 = v995;
									v542 = v636;
									continue;
								}
							}
							v530 = v543;
						}
						let v996 = (v180 + (v179 * v530));
						var v997 = v996;
						if ((v55.w & 268435456u) != 0u) {
							var v998 = 0u;
							var v999 = 0u;
							var v1000 = 0u;
							if v58 {
								let v1001 = signature_[20u].z;
								let v1002 = v1001 + v35 * 2u;
								let v1003 = v56 * 2u + v35;
								let v1004 = nearby_[v1003];
								v998 = (vec2u(v1004.x, v1004.y).x & 15u);
								v999 = v73;
								v1000 = v1002;
							}
							let v1005 = neighbor_count_[v39];
							let v1006 = (v1005 & 1073741823u);
							var v1007 = v996;
							if ((v1005 != 4294967295u) & (v1006 != 0u)) {
								let v1008 = (((signature_[16u].x + 5u) / 6u) << 2u);
								let v1009 = signature_[20u].z;
								let v1010 = (v998 != 0u);
								let v1011 = v67 * 4u + v35;
								var v1012 = 0u;
								var v1013 = 0u;
								var v1014 = 0u;
								var v1015 = 0u;
								var v1016 = 0u;
								var v1017 = 0u;
								var v1018 = 0u;
								var v1019 = v996;
								var v1020 = f32();
								loop {
									let v1021 = v1012;
									let v1022 = v1013;
									let v1023 = v1014;
									let v1024 = v1015;
									let v1025 = v1016;
									let v1026 = v1017;
									let v1027 = v1018;
									let v1028 = v1019;
									let v1029 = (v1027 / 6u);
									var v1030 = v1026;
									var v1031 = v1025;
									var v1032 = v1024;
									var v1033 = v1023;
									var v1034 = v1022;
									var v1035 = v1021;
									if ((v1029 * 4294967290u) == (0u - v1027)) {
										let v1036 = v68 + (v1029 * v73);
										let v1037 = neighbors_[v1036 * 4u];
										let v1038 = neighbors_[v1036 * 4u + 1u];
										let v1039 = neighbors_[v1036 * 4u + 2u];
										let v1040 = neighbors_[v1036 * 4u + 3u];
										var v1041 = 0u;
										if v74 {
											let v1042 = v1011 + ((v1029 + v1008) * v73);
											let v1043 = neighbors_[v1042];
											v1041 = v1043;
										}
										let v1044 = (v1037 & 2097151u);
										let v1045 = (rotate_in(v1038, v1037, 11u) & 2097151u);
										let v1046 = (v1038 >> 10u);
										let v1047 = (v1039 & 2097151u);
										let v1048 = (rotate_in(v1040, v1039, 11u) & 2097151u);
										let v1049 = (v1040 >> 10u);
										var v1050 = v1044;
										var v1051 = v1045;
										var v1052 = v1046;
										var v1053 = v1047;
										var v1054 = v1048;
										var v1055 = v1049;
										if (v1041 != 0u) {
											v1050 = (((v1041 << 21u) & 31457280u) | v1044);
											v1051 = (((v1041 << 17u) & 31457280u) | v1045);
											v1052 = (((v1041 << 13u) & 31457280u) | v1046);
											v1053 = (((v1041 << 9u) & 31457280u) | v1047);
											v1054 = (((v1041 << 5u) & 31457280u) | v1048);
											v1055 = (((v1041 << 1u) & 31457280u) | v1049);
										}
										v1030 = v1050;
										v1031 = v1051;
										v1032 = v1052;
										v1033 = v1053;
										v1034 = v1054;
										v1035 = v1055;
									}
									let v1056 = v47 + v1030;
									let v1057 = point_[v1056];
									let v1058 = (bitcast<f32>(v1057.x) - v50);
									let v1059 = (bitcast<f32>(v1057.y) - v51);
									let v1060 = (bitcast<f32>(v1057.z) - v52);
									var v1061 = 0u;
									var v1062 = 0u;
									var v1063 = 0u;
									if v58 {
										let v1064 = v56 * 2u + v1030;
										let v1065 = v1009 + v1030 * 2u;
										let v1066 = nearby_[v1064];
										v1061 = (vec2u(v1066.x, v1066.y).x & 15u);
										v1062 = v73;
										v1063 = v1065;
									}
									var v1067 = 1f;
									if v1010 {
										let v1068 = (v1061 != 0u);
										var v1069 = 0u;
										var v1070 = 1f;
										var v1071 = f32();
										loop {
											let v1072 = v1069;
											let v1073 = v1070;
											let v1074 = v1000 + (v1072 * v999) * 2u;
											let v1075 = contacts_[v1074];
											let v1076 = bitcast<f32>(v1075.x);
											let v1077 = bitcast<f32>(v1075.y);
											let v1078 = bitcast<f32>(v1075.z);
											let v1079 = bitcast<f32>(v1075.w);
											let v1080 = contacts_[v1074 + 1u];
											var v1081 = v1073;
											if v1068 {
												var v1082 = 0u;
												var v1083 = v1073;
												var v1084 = f32();
												loop {
													let v1085 = v1082;
													let v1086 = v1083;
													let v1087 = v1063 + (v1085 * v1062) * 2u;
													let v1088 = contacts_[v1087];
													let v1089 = bitcast<f32>(v1088.x);
													let v1090 = bitcast<f32>(v1088.y);
													let v1091 = bitcast<f32>(v1088.z);
													let v1092 = bitcast<f32>(v1088.w);
													var v1093 = v1086;
													if ((!(((v1079 + v1092) + (((v1058 * (v1076 - v1089)) + (v1059 * (v1077 - v1090))) + (v1060 * (v1078 - v1091)))) >= 0f)) & (!(min(v1079, v1092) <= 0f))) {
														let v1094 = (((v1076 * v1089) + (v1077 * v1090)) + (v1078 * v1091));
														let v1095 = contacts_[v1087 + 1u];
														v1093 = select(v1086, v1094, ((((v1095.w ^ v1080.w) & 4095u) == 0u) & (v1094 < v1086)));
													}
													let v1096 = (v1085 + 1u);
													if (v1096 == v1061) {
														v1084 = v1093;
														break;
													}
													else {
														v1082 = v1096;
														v1083 = v1093;
														continue;
													}
												}
												v1081 = v1084;
											}
											let v1097 = (v1072 + 1u);
											if (v1097 == v998) {
												v1071 = v1081;
												break;
											}
											else {
												v1069 = v1097;
												v1070 = v1081;
												continue;
											}
										}
										v1067 = v1071;
									}
									var v1098 = v1028;
									if (!(v1067 >= (-0.05f))) {
										let v1099 = min(max((((-0.05f) - v1067) * 1.6666667f), 0f), 1f);
										let v1100 = max((1f - (sqrt((((v1058 * v1058) + (v1059 * v1059)) + (v1060 * v1060))) / v64)), 0f);
										let v1101 = (0.5f - v1100);
										let v1102 = ((v1101 * ((v1101 * ((v1101 * ((v1101 * ((v1101 * ((v1101 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
										v1098 = (v1028 + (v179 * (((v1100 * (v1100 * v1100)) * ((v1101 * v1102) + 1.4623327f)) * ((v1099 * v1099) * (-(3f - (v1099 * 2f)))))));
									}
									let v1103 = (v1027 + 1u);
									if (v1103 == v1006) {
										v1020 = v1098;
										break;
									}
									else {
										v1012 = v35;
										v1013 = v1035;
										v1014 = v1034;
										v1015 = v1033;
										v1016 = v1032;
										v1017 = v1031;
										v1018 = v1103;
										v1019 = v1098;
										continue;
									}
								}
								v1007 = v1020;
							}
							v997 = v1007;
						}
						v255 = v487;
						v256 = v997;
					}
					let v1104 = signature_[23u].x;
					let v1105 = v1104 * 2u + v35;
					let v1106 = density_state_[v1105];
					let v1107 = bitcast<f32>(v1106.x);
					let v1108 = bitcast<f32>(v1106.y);
					let v1109 = select(select(select(0u, 2147483648u, (v256 < 0.93f)), 1073741824u, ((v55.w & 536870912u) == 0u)), 0u, v57);
					let v1110 = (v1109 | (v55.w & 1073741823u));
					if (v1110 != v55.w) {
						motion_[v54].w = v1110;
					}
					let v1111 = bitcast<f32>(signature_[18u].x);
					let v1112 = min((v1108 * v1111), 0.15f);
					let v1113 = ((v1109 & 1073741824u) == 0u);
					var v1114 = 0f;
					if (!v1113) {
						let v1115 = bitcast<f32>(signature_[1u].w);
						let v1116 = bitcast<f32>(signature_[2u].x);
						let v1117 = bitcast<f32>(signature_[2u].y);
						let v1118 = bitcast<f32>(signature_[17u].x);
						let v1119 = min(max((min((v1112 * (-1.5f)), 0.008f) - v1112), 0f), min((min(((v63 * 4e+02f) * sqrt((((v1115 * v1115) + (v1116 * v1116)) + (v1117 * v1117)))), 101f) / (v1118 * v1118)), 0.07f));
						v1114 = v1119;
					}
					let v1120 = (-v1114);
					let v1121 = max(v1112, v1120);
					let v1122 = neighbor_count_[v39];
					var v1123 = f32();
					var v1124 = true;
					if (!(v1107 == 0f)) {
						let v1125 = max((v256 - v1107), v1120);
						let v1126 = (v1107 + (v1125 - select((v1111 * v1125), v1121, (v1111 > 2f))));
						v1123 = (v1126 - ((v1126 + (-1f)) * select((bitcast<f32>(signature_[1u].x) * 3f), 0f, ((v1122 & 3221225472u) == 1073741824u))));
						v1124 = false;
					}
					var v1127 = v1123;
					if v1124 {
						v1127 = max((v256 * (1f - (v256 * v1121))), 1f);
					}
					let v1128 = min(max(v1127, max((v256 * 0.86956525f), 0.8f)), max(v256, 1f));
					let v1129 = select(v1128, max(v1128, min((v256 - (v1128 * ((max(v1121, 0f) + 0.01f) * v1128))), 1.3f)), v255);
					let v1130 = (max((v256 - v1129), v1120) / (v1129 * v1129));
					let v1131 = (v1121 + ((v1130 - v1121) * select(0.033333335f, 0.06666667f, (v1130 < min(v1121, 0f)))));
					let v1132 = select((v1131 - min(max((v1131 + 0.002f), 0f), (max((1f - v256), 0f) * 0.1f))), v1131, v1113);
					let v1133 = signature_[23u].z;
					let v1134 = v1133 * 4u + v35;
					compression_[v1134] = bitcast<u32>(max((v256 + (-1f)), 0f));
					density_state_[v1105] = vec2u(bitcast<u32>(select(v1129, 0f, (v1122 == 4294967295u))), bitcast<u32>(v1132));
					v62 = (v181 * max((v1130 + ((v1130 - v1132) * 0.25f)), v1120));
				}
				v41 = v62;
				v42 = v52;
				v43 = v51;
				v44 = v50;
				v45 = true;
				v46 = false;
			}
			var v1135 = v41;
			var v1136 = v42;
			var v1137 = v43;
			var v1138 = v44;
			var v1139 = v45;
			if v46 {
				var v1140 = f32();
				var v1141 = f32();
				var v1142 = f32();
				var v1143 = f32();
				var v1144 = v45;
				if (signature_[18u].z == 0u) {
					let v1145 = signature_[23u].x;
					let v1146 = v1145 * 2u + v35;
					let v1147 = density_state_[v1146];
					let v1148 = bitcast<f32>(v1147.x);
					let v1149 = bitcast<f32>(v1147.y);
					let v1150 = bitcast<f32>(signature_[18u].x);
					var v1151 = v1148;
					var v1152 = v1149;
					if ((!(v1150 == 1f)) & (!(v1148 == 0f))) {
						let v1153 = min((v1149 * v1150), 0.15f);
						let v1154 = ((v1148 + v1149) - v1153);
						density_state_[v1146] = vec2u(bitcast<u32>(v1154), bitcast<u32>(v1153));
						v1151 = v1154;
						v1152 = v1153;
					}
					let v1155 = signature_[23u].z;
					let v1156 = v1155 * 4u + v35;
					compression_[v1156] = bitcast<u32>(max(((v1151 + v1152) + (-1f)), 0f));
					let v1157 = signature_[19u].x;
					let v1158 = v1157 + v35;
					let v1159 = point_[v1158];
					v1140 = v1152;
					v1141 = bitcast<f32>(v1159.z);
					v1142 = bitcast<f32>(v1159.y);
					v1143 = bitcast<f32>(v1159.x);
					v1144 = true;
				}
				v1135 = v1140;
				v1136 = v1141;
				v1137 = v1142;
				v1138 = v1143;
				v1139 = v1144;
			}
			if v1139 {
				let v1160 = signature_[24u].x;
				let v1161 = v1160 + v35;
				pressure_point_[v1161] = vec4u(bitcast<u32>(v1138), bitcast<u32>(v1137), bitcast<u32>(v1136), bitcast<u32>(v1135));
			}
		}
	}
}
