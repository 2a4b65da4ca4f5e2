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
						let v251 = v56 * 2u + v35;
						let v252 = signature_[20u].z;
						let v253 = v252 + v35 * 2u;
						let v254 = nearby_[v251];
						v248 = v254.x;
						v249 = v73;
						v250 = v253;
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
								let v506 = (v505 == 4294967295u);
								let v507 = ((v503 & 1048576u) != 0u);
								var v508 = 0u;
								var v509 = v495;
								var v510 = bool();
								loop {
									let v511 = v508;
									let v512 = v509;
									let v513 = v511 * 2u;
									let v514 = stack[v513 * 4u + 103u];
									let v515 = stack[v513 * 4u + 104u];
									let v516 = stack[v513 * 4u + 105u];
									let v517 = (((v498 * bitcast<f32>(v514)) + (v500 * bitcast<f32>(v515))) + (v502 * bitcast<f32>(v516)));
									var v518 = true;
									if (v517 <= (-0.999f)) {
										let v519 = stack[v496 * 4u + 106u];
										let v520 = stack[v513 * 4u + 106u];
										v518 = (!((bitcast<f32>(v519) + bitcast<f32>(v520)) > v488));
									}
									var v521 = true;
									if v504 {
										let v522 = stack[v513 * 4u + 109u];
										v521 = select(v490, true, ((v522 & 2097152u) != 0u));
									}
									let v523 = stack[v513 * 4u + 108u];
									var v524 = false;
									if (!((v505 == v523) & v521)) {
										let v525 = ((v517 >= 0.999f) & (v506 | (v523 == 4294967295u)));
										var v526 = (!v525);
										if (!select(v507, true, v525)) {
											let v527 = stack[v513 * 4u + 109u];
											v526 = select(((abs(v517) > 0.01f) & v518), true, ((v527 & 1048576u) != 0u));
										}
										v524 = v526;
									}
									let v528 = (v512 | v524);
									let v529 = (v511 + 1u);
									if (v529 == v494) {
										v510 = v528;
										break;
									}
									else {
										v508 = v529;
										v509 = v528;
										continue;
									}
								}
								let v530 = (v494 + 1u);
								if (v530 == v358) {
									v493 = v510;
									break;
								}
								else {
									v491 = v530;
									v492 = v510;
									continue;
								}
							}
							v487 = v493;
						}
						var v531 = 0f;
						if (v358 != 0u) {
							let v532 = (v63 * 6.4f);
							let v533 = (v532 * v532);
							let v534 = (signature_[13u].z != 0u);
							let v535 = ((signature_[16u].x + 5u) / 6u);
							let v536 = v67 + u32(i32(((v73 << 2u) * v535)) >> 2u);
							let v537 = v536 * 4u + v35;
							let v538 = (v535 << 2u);
							let v539 = signature_[21u].x;
							let v540 = v539 + v73;
							let v541 = v67 * 4u + v35;
							var v542 = 1u;
							var v543 = 0f;
							var v544 = f32();
							loop {
								let v545 = v542;
								let v546 = v543;
								let v547 = countTrailingZeros(v545);
								var v548 = 1f;
								var v549 = 0f;
								var v550 = 0f;
								var v551 = 0f;
								var v552 = 0f;
								var v553 = v547;
								var v554 = 0f;
								if (v545 != 0u) {
									var v555 = v545;
									var v556 = 0f;
									var v557 = v547;
									var v558 = 0f;
									var v559 = 0f;
									var v560 = 0f;
									var v561 = 0f;
									var v562 = 1f;
									var v563 = u32();
									var v564 = f32();
									var v565 = f32();
									var v566 = f32();
									var v567 = f32();
									var v568 = f32();
									var v569 = f32();
									loop {
										let v570 = v555;
										let v571 = v556;
										let v572 = v557;
										let v573 = v558;
										let v574 = v559;
										let v575 = v560;
										let v576 = v561;
										let v577 = v562;
										let v578 = countTrailingZeros(v570);
										let v579 = v578 * 2u;
										let v580 = stack[v579 * 4u + 103u];
										let v581 = bitcast<f32>(v580);
										let v582 = stack[v579 * 4u + 104u];
										let v583 = bitcast<f32>(v582);
										let v584 = stack[v579 * 4u + 105u];
										let v585 = bitcast<f32>(v584);
										let v586 = stack[v579 * 4u + 106u];
										let v587 = stack[v579 * 4u + 107u];
										let v588 = bitcast<f32>(v587);
										let v589 = stack[v579 * 4u + 108u];
										let v590 = stack[v579 * 4u + 110u];
										let v591 = bitcast<f32>(v590);
										let v592 = max(bitcast<f32>(v586), 0f);
										let v593 = (1u << v578);
										var v594 = v592;
										var v595 = v577;
										if (v593 != v545) {
											var v596 = (v593 ^ v545);
											var v597 = v592;
											var v598 = v577;
											var v599 = f32();
											var v600 = f32();
											loop {
												let v601 = v596;
												let v602 = v597;
												let v603 = v598;
												let v604 = countTrailingZeros(v601);
												let v605 = v604 * 2u;
												let v606 = stack[v605 * 4u + 103u];
												let v607 = stack[v605 * 4u + 104u];
												let v608 = stack[v605 * 4u + 105u];
												let v609 = stack[v605 * 4u + 106u];
												let v610 = max((-(((v581 * bitcast<f32>(v606)) + (v583 * bitcast<f32>(v607))) + (v585 * bitcast<f32>(v608)))), 0f);
												let v611 = (v602 + (max(bitcast<f32>(v609), 0f) * v610));
												let v612 = select(v603, (v603 * (v610 + 1f)), (v604 > v578));
												let v613 = ((v601 + 4294967295u) & v601);
												if (v613 == 0u) {
													v599 = v611;
													v600 = v612;
													break;
												}
												else {
													v596 = v613;
													v597 = v611;
													v598 = v612;
													continue;
												}
											}
											v594 = v599;
											v595 = v600;
										}
										let v614 = (v588 * v595);
										let v615 = (v594 * 4f);
										let v616 = (v576 + (v592 * v615));
										let v617 = (v575 + (v581 * v615));
										let v618 = (v574 + (v583 * v615));
										let v619 = (v573 + (v585 * v615));
										var v620 = true;
										if (v570 != v545) {
											let v621 = v572 * 2u;
											let v622 = stack[v621 * 4u + 110u];
											let v623 = bitcast<f32>(v622);
											var v624 = bool();
											var v625 = true;
											if (v591 == v623) {
												let v626 = stack[v621 * 4u + 108u];
												var v627 = bool();
												var v628 = true;
												if (v589 != v626) {
													v627 = (v589 < v626);
													v628 = false;
												}
												var v629 = v627;
												if v628 {
													let v630 = stack[v621 * 4u + 103u];
													let v631 = stack[v621 * 4u + 104u];
													let v632 = stack[v621 * 4u + 105u];
													v629 = (((((v581 - bitcast<f32>(v630)) * 0.31f) - (v583 - bitcast<f32>(v631))) + ((v585 - bitcast<f32>(v632)) * 0.57f)) > 0f);
												}
												v624 = v629;
												v625 = false;
											}
											var v633 = v624;
											if v625 {
												v633 = (v591 < v623);
											}
											v620 = v633;
										}
										var v634 = v572;
										var v635 = v571;
										if v620 {
											v634 = v578;
											v635 = v615;
										}
										let v636 = ((v570 + 4294967295u) & v570);
										if (v636 == 0u) {
											v563 = v634;
											v564 = v635;
											v565 = v614;
											v566 = v616;
											v567 = v617;
											v568 = v618;
											v569 = v619;
											break;
										}
										else {
											v555 = v636;
											v556 = v635;
											v557 = v634;
											v558 = v619;
											v559 = v618;
											v560 = v617;
											v561 = v616;
											v562 = v614;
											continue;
										}
									}
									v548 = v565;
									v549 = v566;
									v550 = v567;
									v551 = v568;
									v552 = v569;
									v553 = v563;
									v554 = v564;
								}
								var v637 = v546;
								if ((v548 > 0.01f) & (v549 < v533)) {
									let v638 = v553 * 2u;
									let v639 = stack[v638 * 4u + 103u];
									let v640 = bitcast<f32>(v639);
									let v641 = stack[v638 * 4u + 104u];
									let v642 = bitcast<f32>(v641);
									let v643 = stack[v638 * 4u + 105u];
									let v644 = bitcast<f32>(v643);
									let v645 = stack[v638 * 4u + 106u];
									let v646 = bitcast<f32>(v645);
									var v647 = u32();
									var v648 = f32();
									var v649 = true;
									if v534 {
										let v650 = stack[v638 * 4u + 109u];
										let v651 = ((v650 & 2097152u) == 0u);
										let v652 = (!v651);
										let v653 = select(2f, 0.87f, v651);
										let v654 = neighbor_count_[v39];
										let v655 = select((v654 & 1073741823u), 0u, (v654 == 4294967295u));
										let v656 = neighbors_[v68 * 4u];
										let v657 = neighbors_[v68 * 4u + 1u];
										let v658 = neighbors_[v68 * 4u + 2u];
										let v659 = neighbors_[v68 * 4u + 3u];
										var v660 = 0u;
										if v74 {
											let v661 = neighbors_[v537];
											v660 = v661;
										}
										var v662 = 0u;
										var v663 = 0u;
										var v664 = 0f;
										if (v655 != 0u) {
											let v665 = ((v655 + 4294967295u) / 6u);
											let v666 = (v665 + 1u);
											var v667 = v658;
											var v668 = v657;
											var v669 = v656;
											var v670 = v659;
											var v671 = 0u;
											var v672 = 1u;
											var v673 = v660;
											var v674 = 0u;
											var v675 = 0f;
											var v676 = u32();
											var v677 = f32();
											loop {
												let v678 = v667;
												let v679 = v668;
												let v680 = v669;
												let v681 = v670;
												let v682 = v671;
												let v683 = v672;
												let v684 = v673;
												let v685 = v674;
												let v686 = v675;
												let v687 = (v680 & 2097151u);
												let v688 = (rotate_in(v679, v680, 11u) & 2097151u);
												let v689 = (v679 >> 10u);
												let v690 = (v678 & 2097151u);
												let v691 = (rotate_in(v681, v678, 11u) & 2097151u);
												let v692 = (v681 >> 10u);
												var v693 = v687;
												var v694 = v688;
												var v695 = v689;
												var v696 = v690;
												var v697 = v691;
												var v698 = v692;
												if (v684 != 0u) {
													v693 = (((v684 << 21u) & 31457280u) | v687);
													v694 = (((v684 << 17u) & 31457280u) | v688);
													v695 = (((v684 << 13u) & 31457280u) | v689);
													v696 = (((v684 << 9u) & 31457280u) | v690);
													v697 = (((v684 << 5u) & 31457280u) | v691);
													v698 = (((v684 << 1u) & 31457280u) | v692);
												}
												let v699 = (v682 + 6u);
												var v700 = v678;
												var v701 = v679;
												var v702 = v680;
												var v703 = v681;
												var v704 = v684;
												if (v699 < v655) {
													let v705 = v68 + (v683 * v73);
													let v706 = neighbors_[v705 * 4u];
													let v707 = neighbors_[v705 * 4u + 1u];
													let v708 = neighbors_[v705 * 4u + 2u];
													let v709 = neighbors_[v705 * 4u + 3u];
													var v710 = 0u;
													if v74 {
														let v711 = v541 + ((v683 + v538) * v73);
														let v712 = neighbors_[v711];
														v710 = v712;
													}
													v700 = v708;
													v701 = v707;
													v702 = v706;
													v703 = v709;
													v704 = v710;
												}
												let v713 = v47 + v693;
												let v714 = point_[v713];
												let v715 = (bitcast<f32>(v714.x) - v50);
												let v716 = (bitcast<f32>(v714.y) - v51);
												let v717 = (bitcast<f32>(v714.z) - v52);
												let v718 = v539 + v693;
												let v719 = nearest_walls_[v718];
												let v720 = bitcast<f32>(v719.x);
												let v721 = bitcast<f32>(v719.y);
												let v722 = bitcast<f32>(v719.z);
												let v723 = bitcast<f32>(v719.w);
												let v724 = (((v640 * v715) + (v642 * v716)) + (v644 * v717));
												let v725 = select(0f, 1f, ((((v640 * v720) + (v642 * v721)) + (v644 * v722)) > v653));
												let v726 = max(v725, select(0f, 1f, ((((v720 * v720) + (v721 * v721)) + (v722 * v722)) < 0.5f)));
												var v727 = v685;
												if (v726 < 1f) {
													stack[v685] = v693;
													v727 = (v685 + 1u);
												}
												let v728 = (v723 - (v646 + v724));
												let v729 = max((1f - (v65 * sqrt(max(((v549 + (((v715 * (v550 + v715)) + (v716 * (v551 + v716))) + (v717 * (v552 + v717)))) + (v554 * max(v728, (v728 * v725)))), 0f)))), 0f);
												let v730 = min(v729, 1f);
												let v731 = (0.5f - v730);
												let v732 = ((v731 * ((v731 * ((v731 * ((v731 * ((v731 * ((v731 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v733 = (v686 + (v726 * ((v730 * (v730 * v730)) * ((v731 * v732) + 1.4623327f))));
												let v734 = v47 + v694;
												let v735 = point_[v734];
												let v736 = (bitcast<f32>(v735.x) - v50);
												let v737 = (bitcast<f32>(v735.y) - v51);
												let v738 = (bitcast<f32>(v735.z) - v52);
												let v739 = v539 + v694;
												let v740 = nearest_walls_[v739];
												let v741 = bitcast<f32>(v740.x);
												let v742 = bitcast<f32>(v740.y);
												let v743 = bitcast<f32>(v740.z);
												let v744 = bitcast<f32>(v740.w);
												let v745 = (((v640 * v736) + (v642 * v737)) + (v644 * v738));
												let v746 = select(0f, 1f, ((((v640 * v741) + (v642 * v742)) + (v644 * v743)) > v653));
												let v747 = max(v746, select(0f, 1f, ((((v741 * v741) + (v742 * v742)) + (v743 * v743)) < 0.5f)));
												var v748 = v727;
												if (v747 < 1f) {
													stack[v727] = v694;
													v748 = (v727 + 1u);
												}
												let v749 = (v744 - (v646 + v745));
												let v750 = max((1f - (v65 * sqrt(max(((v549 + (((v736 * (v550 + v736)) + (v737 * (v551 + v737))) + (v738 * (v552 + v738)))) + (v554 * max(v749, (v749 * v746)))), 0f)))), 0f);
												let v751 = min(v750, 1f);
												let v752 = (0.5f - v751);
												let v753 = ((v752 * ((v752 * ((v752 * ((v752 * ((v752 * ((v752 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v754 = (v733 + (v747 * ((v751 * (v751 * v751)) * ((v752 * v753) + 1.4623327f))));
												let v755 = v47 + v695;
												let v756 = point_[v755];
												let v757 = (bitcast<f32>(v756.x) - v50);
												let v758 = (bitcast<f32>(v756.y) - v51);
												let v759 = (bitcast<f32>(v756.z) - v52);
												let v760 = v539 + v695;
												let v761 = nearest_walls_[v760];
												let v762 = bitcast<f32>(v761.x);
												let v763 = bitcast<f32>(v761.y);
												let v764 = bitcast<f32>(v761.z);
												let v765 = bitcast<f32>(v761.w);
												let v766 = (((v640 * v757) + (v642 * v758)) + (v644 * v759));
												let v767 = select(0f, 1f, ((((v640 * v762) + (v642 * v763)) + (v644 * v764)) > v653));
												let v768 = max(v767, select(0f, 1f, ((((v762 * v762) + (v763 * v763)) + (v764 * v764)) < 0.5f)));
												var v769 = v748;
												if (v768 < 1f) {
													stack[v748] = v695;
													v769 = (v748 + 1u);
												}
												let v770 = (v765 - (v646 + v766));
												let v771 = max((1f - (v65 * sqrt(max(((v549 + (((v757 * (v550 + v757)) + (v758 * (v551 + v758))) + (v759 * (v552 + v759)))) + (v554 * max(v770, (v770 * v767)))), 0f)))), 0f);
												let v772 = min(v771, 1f);
												let v773 = (0.5f - v772);
												let v774 = ((v773 * ((v773 * ((v773 * ((v773 * ((v773 * ((v773 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v775 = (v754 + (v768 * ((v772 * (v772 * v772)) * ((v773 * v774) + 1.4623327f))));
												let v776 = v47 + v696;
												let v777 = point_[v776];
												let v778 = (bitcast<f32>(v777.x) - v50);
												let v779 = (bitcast<f32>(v777.y) - v51);
												let v780 = (bitcast<f32>(v777.z) - v52);
												let v781 = v539 + v696;
												let v782 = nearest_walls_[v781];
												let v783 = bitcast<f32>(v782.x);
												let v784 = bitcast<f32>(v782.y);
												let v785 = bitcast<f32>(v782.z);
												let v786 = bitcast<f32>(v782.w);
												let v787 = (((v640 * v778) + (v642 * v779)) + (v644 * v780));
												let v788 = select(0f, 1f, ((((v640 * v783) + (v642 * v784)) + (v644 * v785)) > v653));
												let v789 = max(v788, select(0f, 1f, ((((v783 * v783) + (v784 * v784)) + (v785 * v785)) < 0.5f)));
												var v790 = v769;
												if (v789 < 1f) {
													stack[v769] = v696;
													v790 = (v769 + 1u);
												}
												let v791 = (v786 - (v646 + v787));
												let v792 = max((1f - (v65 * sqrt(max(((v549 + (((v778 * (v550 + v778)) + (v779 * (v551 + v779))) + (v780 * (v552 + v780)))) + (v554 * max(v791, (v791 * v788)))), 0f)))), 0f);
												let v793 = min(v792, 1f);
												let v794 = (0.5f - v793);
												let v795 = ((v794 * ((v794 * ((v794 * ((v794 * ((v794 * ((v794 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v796 = (v775 + (v789 * ((v793 * (v793 * v793)) * ((v794 * v795) + 1.4623327f))));
												let v797 = v47 + v697;
												let v798 = point_[v797];
												let v799 = (bitcast<f32>(v798.x) - v50);
												let v800 = (bitcast<f32>(v798.y) - v51);
												let v801 = (bitcast<f32>(v798.z) - v52);
												let v802 = v539 + v697;
												let v803 = nearest_walls_[v802];
												let v804 = bitcast<f32>(v803.x);
												let v805 = bitcast<f32>(v803.y);
												let v806 = bitcast<f32>(v803.z);
												let v807 = bitcast<f32>(v803.w);
												let v808 = (((v640 * v799) + (v642 * v800)) + (v644 * v801));
												let v809 = select(0f, 1f, ((((v640 * v804) + (v642 * v805)) + (v644 * v806)) > v653));
												let v810 = max(v809, select(0f, 1f, ((((v804 * v804) + (v805 * v805)) + (v806 * v806)) < 0.5f)));
												var v811 = v790;
												if (v810 < 1f) {
													stack[v790] = v697;
													v811 = (v790 + 1u);
												}
												let v812 = (v807 - (v646 + v808));
												let v813 = max((1f - (v65 * sqrt(max(((v549 + (((v799 * (v550 + v799)) + (v800 * (v551 + v800))) + (v801 * (v552 + v801)))) + (v554 * max(v812, (v812 * v809)))), 0f)))), 0f);
												let v814 = min(v813, 1f);
												let v815 = (0.5f - v814);
												let v816 = ((v815 * ((v815 * ((v815 * ((v815 * ((v815 * ((v815 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v817 = (v796 + (v810 * ((v814 * (v814 * v814)) * ((v815 * v816) + 1.4623327f))));
												let v818 = v47 + v698;
												let v819 = point_[v818];
												let v820 = (bitcast<f32>(v819.x) - v50);
												let v821 = (bitcast<f32>(v819.y) - v51);
												let v822 = (bitcast<f32>(v819.z) - v52);
												let v823 = v539 + v698;
												let v824 = nearest_walls_[v823];
												let v825 = bitcast<f32>(v824.x);
												let v826 = bitcast<f32>(v824.y);
												let v827 = bitcast<f32>(v824.z);
												let v828 = bitcast<f32>(v824.w);
												let v829 = (((v640 * v820) + (v642 * v821)) + (v644 * v822));
												let v830 = select(0f, 1f, ((((v640 * v825) + (v642 * v826)) + (v644 * v827)) > v653));
												let v831 = max(v830, select(0f, 1f, ((((v825 * v825) + (v826 * v826)) + (v827 * v827)) < 0.5f)));
												var v832 = v811;
												if (v831 < 1f) {
													stack[v811] = v698;
													v832 = (v811 + 1u);
												}
												let v833 = (v828 - (v646 + v829));
												let v834 = max((1f - (v65 * sqrt(max(((v549 + (((v820 * (v550 + v820)) + (v821 * (v551 + v821))) + (v822 * (v552 + v822)))) + (v554 * max(v833, (v833 * v830)))), 0f)))), 0f);
												let v835 = min(v834, 1f);
												let v836 = (0.5f - v835);
												let v837 = ((v836 * ((v836 * ((v836 * ((v836 * ((v836 * ((v836 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v838 = (v817 + (v831 * ((v835 * (v835 * v835)) * ((v836 * v837) + 1.4623327f))));
												if (v683 == v666) {
													v676 = v832;
													v677 = v838;
													break;
												}
												else {
													v667 = v700;
													v668 = v701;
													v669 = v702;
													v670 = v703;
													v671 = v699;
													v672 = (v683 + 1u);
													v673 = v704;
													v674 = v832;
													v675 = v838;
													continue;
												}
											}
											v662 = ((v665 * 6u) + 6u);
											v663 = v676;
											v664 = v677;
										}
										let v839 = (v662 - v655);
										var v840 = v664;
										if (v663 != 0u) {
											let v841 = (v545 == 1u);
											var v842 = 0u;
											var v843 = v664;
											var v844 = f32();
											loop {
												let v845 = v842;
												let v846 = v843;
												let v847 = stack[v845];
												let v848 = v47 + v847;
												let v849 = point_[v848];
												let v850 = (bitcast<f32>(v849.x) - v50);
												let v851 = (bitcast<f32>(v849.y) - v51);
												let v852 = (bitcast<f32>(v849.z) - v52);
												let v853 = v539 + v847;
												let v854 = nearest_walls_[v853];
												let v855 = bitcast<f32>(v854.x);
												let v856 = bitcast<f32>(v854.y);
												let v857 = bitcast<f32>(v854.z);
												let v858 = bitcast<f32>(v854.w);
												let v859 = v540 + v847;
												let v860 = nearest_walls_[v859];
												let v861 = bitcast<f32>(v860.x);
												let v862 = bitcast<f32>(v860.y);
												let v863 = bitcast<f32>(v860.z);
												let v864 = bitcast<f32>(v860.w);
												let v865 = (((v640 * v855) + (v642 * v856)) + (v644 * v857));
												var v866 = v865;
												if v652 {
													v866 = max(v865, select((-1f), 1f, (((((v855 * v855) + (v856 * v856)) + (v857 * v857)) + (-1.01f)) > 0f)));
												}
												let v867 = (v858 - (v646 + (((v640 * v850) + (v642 * v851)) + (v644 * v852))));
												let v868 = (((v640 * v861) + (v642 * v862)) + (v644 * v863));
												var v869 = v868;
												if v652 {
													v869 = max(v868, select((-1f), 1f, (((((v861 * v861) + (v862 * v862)) + (v863 * v863)) + (-1.01f)) > 0f)));
												}
												let v870 = max(v866, v869);
												let v871 = select(0f, 1f, ((v870 + (-0.48f)) > 0f));
												let v872 = (v867 + (((v864 - v858) * select(0f, 1f, (v870 > v866))) * v871));
												let v873 = max(v872, (v871 * v872));
												var v874 = v846;
												var v875 = 0f;
												if v841 {
													let v876 = (min(max(((v866 + (-0.42f)) * 16.666666f), 0f), 1f) * select(0f, 1f, (v873 > v867)));
													var v877 = v846;
													if (v876 > 0f) {
														let v878 = min(max((1f - (v65 * sqrt(max(((v549 + (((v850 * (v550 + v850)) + (v851 * (v551 + v851))) + (v852 * (v552 + v852)))) + (v554 * v867)), 0f)))), 0f), 1f);
														let v879 = (0.5f - v878);
														let v880 = ((v879 * ((v879 * ((v879 * ((v879 * ((v879 * ((v879 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
														v877 = (v846 + (((v878 * (v878 * v878)) * ((v879 * v880) + 1.4623327f)) * v876));
													}
													v874 = v877;
													v875 = v876;
												}
												let v881 = min(max((1f - (v65 * sqrt(max(((v549 + (((v850 * (v550 + v850)) + (v851 * (v551 + v851))) + (v852 * (v552 + v852)))) + (v554 * v873)), 0f)))), 0f), 1f);
												let v882 = (0.5f - v881);
												let v883 = ((v882 * ((v882 * ((v882 * ((v882 * ((v882 * ((v882 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v884 = (v874 + (((v881 * (v881 * v881)) * ((v882 * v883) + 1.4623327f)) * (1f - v875)));
												let v885 = (v845 + 1u);
												if (v885 == v663) {
													v844 = v884;
													break;
												}
												else {
													v842 = v885;
													v843 = v884;
													continue;
												}
											}
											v840 = v844;
										}
										v647 = v839;
										v648 = v840;
										v649 = false;
									}
									var v886 = v647;
									var v887 = v648;
									if v649 {
										let v888 = neighbor_count_[v39];
										let v889 = select((v888 & 1073741823u), 0u, (v888 == 4294967295u));
										let v890 = neighbors_[v68 * 4u];
										let v891 = neighbors_[v68 * 4u + 1u];
										let v892 = neighbors_[v68 * 4u + 2u];
										let v893 = neighbors_[v68 * 4u + 3u];
										var v894 = 0u;
										if v74 {
											let v895 = neighbors_[v537];
											v894 = v895;
										}
										var v896 = 0u;
										var v897 = 0f;
										if (v889 != 0u) {
											let v898 = ((v889 + 4294967295u) / 6u);
											let v899 = (v898 + 1u);
											var v900 = v893;
											var v901 = v892;
											var v902 = v891;
											var v903 = v890;
											var v904 = 0u;
											var v905 = 1u;
											var v906 = v894;
											var v907 = 0f;
											var v908 = f32();
											loop {
												let v909 = v900;
												let v910 = v901;
												let v911 = v902;
												let v912 = v903;
												let v913 = v904;
												let v914 = v905;
												let v915 = v906;
												let v916 = v907;
												let v917 = (v912 & 2097151u);
												let v918 = (rotate_in(v911, v912, 11u) & 2097151u);
												let v919 = (v911 >> 10u);
												let v920 = (v910 & 2097151u);
												let v921 = (rotate_in(v909, v910, 11u) & 2097151u);
												let v922 = (v909 >> 10u);
												var v923 = v922;
												var v924 = v921;
												var v925 = v920;
												var v926 = v919;
												var v927 = v918;
												var v928 = v917;
												if (v915 != 0u) {
													v923 = (((v915 << 1u) & 31457280u) | v922);
													v924 = (((v915 << 5u) & 31457280u) | v921);
													v925 = (((v915 << 9u) & 31457280u) | v920);
													v926 = (((v915 << 13u) & 31457280u) | v919);
													v927 = (((v915 << 17u) & 31457280u) | v918);
													v928 = (((v915 << 21u) & 31457280u) | v917);
												}
												let v929 = (v913 + 6u);
												var v930 = v909;
												var v931 = v910;
												var v932 = v911;
												var v933 = v912;
												var v934 = v915;
												if (v929 < v889) {
													let v935 = v68 + (v914 * v73);
													let v936 = neighbors_[v935 * 4u];
													let v937 = neighbors_[v935 * 4u + 1u];
													let v938 = neighbors_[v935 * 4u + 2u];
													let v939 = neighbors_[v935 * 4u + 3u];
													var v940 = 0u;
													if v74 {
														let v941 = v541 + ((v914 + v538) * v73);
														let v942 = neighbors_[v941];
														v940 = v942;
													}
													v930 = v939;
													v931 = v938;
													v932 = v937;
													v933 = v936;
													v934 = v940;
												}
												let v943 = v47 + v928;
												let v944 = point_[v943];
												let v945 = (bitcast<f32>(v944.x) - v50);
												let v946 = (bitcast<f32>(v944.y) - v51);
												let v947 = (bitcast<f32>(v944.z) - v52);
												let v948 = min(max((1f - (v65 * sqrt(max((v549 + (((v945 * (v550 + v945)) + (v946 * (v551 + v946))) + (v947 * (v552 + v947)))), 0f)))), 0f), 1f);
												let v949 = (0.5f - v948);
												let v950 = ((v949 * ((v949 * ((v949 * ((v949 * ((v949 * ((v949 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v951 = v47 + v927;
												let v952 = point_[v951];
												let v953 = (bitcast<f32>(v952.x) - v50);
												let v954 = (bitcast<f32>(v952.y) - v51);
												let v955 = (bitcast<f32>(v952.z) - v52);
												let v956 = min(max((1f - (v65 * sqrt(max((v549 + (((v953 * (v550 + v953)) + (v954 * (v551 + v954))) + (v955 * (v552 + v955)))), 0f)))), 0f), 1f);
												let v957 = (0.5f - v956);
												let v958 = ((v957 * ((v957 * ((v957 * ((v957 * ((v957 * ((v957 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v959 = v47 + v926;
												let v960 = point_[v959];
												let v961 = (bitcast<f32>(v960.x) - v50);
												let v962 = (bitcast<f32>(v960.y) - v51);
												let v963 = (bitcast<f32>(v960.z) - v52);
												let v964 = min(max((1f - (v65 * sqrt(max((v549 + (((v961 * (v550 + v961)) + (v962 * (v551 + v962))) + (v963 * (v552 + v963)))), 0f)))), 0f), 1f);
												let v965 = (0.5f - v964);
												let v966 = ((v965 * ((v965 * ((v965 * ((v965 * ((v965 * ((v965 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v967 = (((v916 + ((v948 * (v948 * v948)) * ((v949 * v950) + 1.4623327f))) + ((v956 * (v956 * v956)) * ((v957 * v958) + 1.4623327f))) + ((v964 * (v964 * v964)) * ((v965 * v966) + 1.4623327f)));
												let v968 = v47 + v925;
												let v969 = point_[v968];
												let v970 = (bitcast<f32>(v969.x) - v50);
												let v971 = (bitcast<f32>(v969.y) - v51);
												let v972 = (bitcast<f32>(v969.z) - v52);
												let v973 = min(max((1f - (v65 * sqrt(max((v549 + (((v970 * (v550 + v970)) + (v971 * (v551 + v971))) + (v972 * (v552 + v972)))), 0f)))), 0f), 1f);
												let v974 = (0.5f - v973);
												let v975 = ((v974 * ((v974 * ((v974 * ((v974 * ((v974 * ((v974 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v976 = v47 + v924;
												let v977 = point_[v976];
												let v978 = (bitcast<f32>(v977.x) - v50);
												let v979 = (bitcast<f32>(v977.y) - v51);
												let v980 = (bitcast<f32>(v977.z) - v52);
												let v981 = min(max((1f - (v65 * sqrt(max((v549 + (((v978 * (v550 + v978)) + (v979 * (v551 + v979))) + (v980 * (v552 + v980)))), 0f)))), 0f), 1f);
												let v982 = (0.5f - v981);
												let v983 = ((v982 * ((v982 * ((v982 * ((v982 * ((v982 * ((v982 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v984 = v47 + v923;
												let v985 = point_[v984];
												let v986 = (bitcast<f32>(v985.x) - v50);
												let v987 = (bitcast<f32>(v985.y) - v51);
												let v988 = (bitcast<f32>(v985.z) - v52);
												let v989 = min(max((1f - (v65 * sqrt(max((v549 + (((v986 * (v550 + v986)) + (v987 * (v551 + v987))) + (v988 * (v552 + v988)))), 0f)))), 0f), 1f);
												let v990 = (0.5f - v989);
												let v991 = ((v990 * ((v990 * ((v990 * ((v990 * ((v990 * ((v990 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
												let v992 = (((v967 + ((v973 * (v973 * v973)) * ((v974 * v975) + 1.4623327f))) + ((v981 * (v981 * v981)) * ((v982 * v983) + 1.4623327f))) + ((v989 * (v989 * v989)) * ((v990 * v991) + 1.4623327f)));
												if (v914 == v899) {
													v908 = v992;
													break;
												}
												else {
													v900 = v930;
													v901 = v931;
													v902 = v932;
													v903 = v933;
													v904 = v929;
													v905 = (v914 + 1u);
													v906 = v934;
													v907 = v992;
													continue;
												}
											}
											v896 = ((v898 * 6u) + 6u);
											v897 = v908;
										}
										v886 = (v896 - v889);
										v887 = v897;
									}
									let v993 = max((1f - (sqrt(v549) / v64)), 0f);
									let v994 = (0.5f - v993);
									let v995 = ((v994 * ((v994 * ((v994 * ((v994 * ((v994 * ((v994 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
									v637 = (v546 + (v548 * (v887 + (((v993 * (v993 * v993)) * ((v994 * v995) + 1.4623327f)) * (1f - f32(v886))))));
								}
								let v996 = (v545 + 1u);
								if ((v996 >> v358) != 0u) {
									v544 = v637;
									break;
								}
								else {
									v542 = v996;
									v543 = v637;
									continue;
								}
							}
							v531 = v544;
						}
						let v997 = (v180 + (v179 * v531));
						var v998 = v997;
						if ((v55.w & 268435456u) != 0u) {
							var v999 = 0u;
							var v1000 = 0u;
							var v1001 = 0u;
							if v58 {
								let v1002 = v56 * 2u + v35;
								let v1003 = signature_[20u].z;
								let v1004 = v1003 + v35 * 2u;
								let v1005 = nearby_[v1002];
								v999 = v1005.x;
								v1000 = v73;
								v1001 = v1004;
							}
							let v1006 = neighbor_count_[v39];
							let v1007 = (v1006 & 1073741823u);
							var v1008 = v997;
							if ((v1006 != 4294967295u) & (v1007 != 0u)) {
								let v1009 = (((signature_[16u].x + 5u) / 6u) << 2u);
								let v1010 = signature_[20u].z;
								let v1011 = (v999 != 0u);
								let v1012 = v67 * 4u + v35;
								var v1013 = 0u;
								var v1014 = 0u;
								var v1015 = 0u;
								var v1016 = 0u;
								var v1017 = 0u;
								var v1018 = 0u;
								var v1019 = 0u;
								var v1020 = v997;
								var v1021 = f32();
								loop {
									let v1022 = v1013;
									let v1023 = v1014;
									let v1024 = v1015;
									let v1025 = v1016;
									let v1026 = v1017;
									let v1027 = v1018;
									let v1028 = v1019;
									let v1029 = v1020;
									let v1030 = (v1028 / 6u);
									var v1031 = v1027;
									var v1032 = v1026;
									var v1033 = v1025;
									var v1034 = v1024;
									var v1035 = v1023;
									var v1036 = v1022;
									if ((v1030 * 4294967290u) == (0u - v1028)) {
										let v1037 = v68 + (v1030 * v73);
										let v1038 = neighbors_[v1037 * 4u];
										let v1039 = neighbors_[v1037 * 4u + 1u];
										let v1040 = neighbors_[v1037 * 4u + 2u];
										let v1041 = neighbors_[v1037 * 4u + 3u];
										var v1042 = 0u;
										if v74 {
											let v1043 = v1012 + ((v1030 + v1009) * v73);
											let v1044 = neighbors_[v1043];
											v1042 = v1044;
										}
										let v1045 = (v1038 & 2097151u);
										let v1046 = (rotate_in(v1039, v1038, 11u) & 2097151u);
										let v1047 = (v1039 >> 10u);
										let v1048 = (v1040 & 2097151u);
										let v1049 = (rotate_in(v1041, v1040, 11u) & 2097151u);
										let v1050 = (v1041 >> 10u);
										var v1051 = v1045;
										var v1052 = v1046;
										var v1053 = v1047;
										var v1054 = v1048;
										var v1055 = v1049;
										var v1056 = v1050;
										if (v1042 != 0u) {
											v1051 = (((v1042 << 21u) & 31457280u) | v1045);
											v1052 = (((v1042 << 17u) & 31457280u) | v1046);
											v1053 = (((v1042 << 13u) & 31457280u) | v1047);
											v1054 = (((v1042 << 9u) & 31457280u) | v1048);
											v1055 = (((v1042 << 5u) & 31457280u) | v1049);
											v1056 = (((v1042 << 1u) & 31457280u) | v1050);
										}
										v1031 = v1051;
										v1032 = v1052;
										v1033 = v1053;
										v1034 = v1054;
										v1035 = v1055;
										v1036 = v1056;
									}
									let v1057 = v47 + v1031;
									let v1058 = point_[v1057];
									let v1059 = (bitcast<f32>(v1058.x) - v50);
									let v1060 = (bitcast<f32>(v1058.y) - v51);
									let v1061 = (bitcast<f32>(v1058.z) - v52);
									var v1062 = 0u;
									var v1063 = 0u;
									var v1064 = 0u;
									if v58 {
										let v1065 = v56 * 2u + v1031;
										let v1066 = v1010 + v1031 * 2u;
										let v1067 = nearby_[v1065];
										v1062 = v1067.x;
										v1063 = v73;
										v1064 = v1066;
									}
									var v1068 = 1f;
									if v1011 {
										let v1069 = (v1062 != 0u);
										var v1070 = 0u;
										var v1071 = 1f;
										var v1072 = f32();
										loop {
											let v1073 = v1070;
											let v1074 = v1071;
											let v1075 = v1001 + (v1073 * v1000) * 2u;
											let v1076 = contacts_[v1075];
											let v1077 = bitcast<f32>(v1076.x);
											let v1078 = bitcast<f32>(v1076.y);
											let v1079 = bitcast<f32>(v1076.z);
											let v1080 = bitcast<f32>(v1076.w);
											let v1081 = contacts_[v1075 + 1u];
											var v1082 = v1074;
											if v1069 {
												var v1083 = 0u;
												var v1084 = v1074;
												var v1085 = f32();
												loop {
													let v1086 = v1083;
													let v1087 = v1084;
													let v1088 = v1064 + (v1086 * v1063) * 2u;
													let v1089 = contacts_[v1088];
													let v1090 = bitcast<f32>(v1089.x);
													let v1091 = bitcast<f32>(v1089.y);
													let v1092 = bitcast<f32>(v1089.z);
													let v1093 = bitcast<f32>(v1089.w);
													var v1094 = v1087;
													if ((!(((v1080 + v1093) + (((v1059 * (v1077 - v1090)) + (v1060 * (v1078 - v1091))) + (v1061 * (v1079 - v1092)))) >= 0f)) & (!(min(v1080, v1093) <= 0f))) {
														let v1095 = (((v1077 * v1090) + (v1078 * v1091)) + (v1079 * v1092));
														let v1096 = contacts_[v1088 + 1u];
														v1094 = select(v1087, v1095, ((((v1096.w ^ v1081.w) & 4095u) == 0u) & (v1095 < v1087)));
													}
													let v1097 = (v1086 + 1u);
													if (v1097 == v1062) {
														v1085 = v1094;
														break;
													}
													else {
														v1083 = v1097;
														v1084 = v1094;
														continue;
													}
												}
												v1082 = v1085;
											}
											let v1098 = (v1073 + 1u);
											if (v1098 == v999) {
												v1072 = v1082;
												break;
											}
											else {
												v1070 = v1098;
												v1071 = v1082;
												continue;
											}
										}
										v1068 = v1072;
									}
									var v1099 = v1029;
									if (!(v1068 >= (-0.05f))) {
										let v1100 = min(max((((-0.05f) - v1068) * 1.6666667f), 0f), 1f);
										let v1101 = max((1f - (sqrt((((v1059 * v1059) + (v1060 * v1060)) + (v1061 * v1061))) / v64)), 0f);
										let v1102 = (0.5f - v1101);
										let v1103 = ((v1102 * ((v1102 * ((v1102 * ((v1102 * ((v1102 * ((v1102 * 6.5807104f) + (-8.780455f))) + (-13.48544f))) + 7.633664f)) + 7.8678336f)) + (-4.7730293f))) + (-2.0089722f));
										v1099 = (v1029 + (v179 * (((v1101 * (v1101 * v1101)) * ((v1102 * v1103) + 1.4623327f)) * ((v1100 * v1100) * (-(3f - (v1100 * 2f)))))));
									}
									let v1104 = (v1028 + 1u);
									if (v1104 == v1007) {
										v1021 = v1099;
										break;
									}
									else {
										v1013 = v35;
										v1014 = v1036;
										v1015 = v1035;
										v1016 = v1034;
										v1017 = v1033;
										v1018 = v1032;
										v1019 = v1104;
										v1020 = v1099;
										continue;
									}
								}
								v1008 = v1021;
							}
							v998 = v1008;
						}
						v255 = v487;
						v256 = v998;
					}
					let v1105 = signature_[23u].x;
					let v1106 = v1105 * 2u + v35;
					let v1107 = density_state_[v1106];
					let v1108 = bitcast<f32>(v1107.x);
					let v1109 = bitcast<f32>(v1107.y);
					let v1110 = select(select(select(0u, 2147483648u, (v256 < 0.93f)), 1073741824u, ((v55.w & 536870912u) == 0u)), 0u, v57);
					let v1111 = (v1110 | (v55.w & 1073741823u));
					if (v1111 != v55.w) {
						motion_[v54].w = v1111;
					}
					let v1112 = bitcast<f32>(signature_[18u].x);
					let v1113 = min((v1109 * v1112), 0.15f);
					let v1114 = ((v1110 & 1073741824u) == 0u);
					var v1115 = 0f;
					if (!v1114) {
						let v1116 = bitcast<f32>(signature_[1u].w);
						let v1117 = bitcast<f32>(signature_[2u].x);
						let v1118 = bitcast<f32>(signature_[2u].y);
						let v1119 = bitcast<f32>(signature_[17u].x);
						let v1120 = min(max((min((v1113 * (-1.5f)), 0.008f) - v1113), 0f), min((min(((v63 * 4e+02f) * sqrt((((v1116 * v1116) + (v1117 * v1117)) + (v1118 * v1118)))), 101f) / (v1119 * v1119)), 0.07f));
						v1115 = v1120;
					}
					let v1121 = (-v1115);
					let v1122 = max(v1113, v1121);
					let v1123 = neighbor_count_[v39];
					var v1124 = f32();
					var v1125 = true;
					if (!(v1108 == 0f)) {
						let v1126 = max((v256 - v1108), v1121);
						let v1127 = (v1108 + (v1126 - select((v1112 * v1126), v1122, (v1112 > 2f))));
						v1124 = (v1127 - ((v1127 + (-1f)) * select((bitcast<f32>(signature_[1u].x) * 3f), 0f, ((v1123 & 3221225472u) == 1073741824u))));
						v1125 = false;
					}
					var v1128 = v1124;
					if v1125 {
						v1128 = max((v256 * (1f - (v256 * v1122))), 1f);
					}
					let v1129 = min(max(v1128, max((v256 * 0.86956525f), 0.8f)), max(v256, 1f));
					let v1130 = select(v1129, max(v1129, min((v256 - (v1129 * ((max(v1122, 0f) + 0.01f) * v1129))), 1.3f)), v255);
					let v1131 = (max((v256 - v1130), v1121) / (v1130 * v1130));
					let v1132 = (v1122 + ((v1131 - v1122) * select(0.033333335f, 0.06666667f, (v1131 < min(v1122, 0f)))));
					let v1133 = select((v1132 - min(max((v1132 + 0.002f), 0f), (max((1f - v256), 0f) * 0.1f))), v1132, v1114);
					let v1134 = signature_[23u].z;
					let v1135 = v1134 * 4u + v35;
					compression_[v1135] = bitcast<u32>(max((v256 + (-1f)), 0f));
					density_state_[v1106] = vec2u(bitcast<u32>(select(v1130, 0f, (v1123 == 4294967295u))), bitcast<u32>(v1133));
					v62 = (v181 * max((v1131 + ((v1131 - v1133) * 0.25f)), v1121));
				}
				v41 = v62;
				v42 = v52;
				v43 = v51;
				v44 = v50;
				v45 = true;
				v46 = false;
			}
			var v1136 = v41;
			var v1137 = v42;
			var v1138 = v43;
			var v1139 = v44;
			var v1140 = v45;
			if v46 {
				var v1141 = f32();
				var v1142 = f32();
				var v1143 = f32();
				var v1144 = f32();
				var v1145 = v45;
				if (signature_[18u].z == 0u) {
					let v1146 = signature_[23u].x;
					let v1147 = v1146 * 2u + v35;
					let v1148 = density_state_[v1147];
					let v1149 = bitcast<f32>(v1148.x);
					let v1150 = bitcast<f32>(v1148.y);
					let v1151 = bitcast<f32>(signature_[18u].x);
					var v1152 = v1149;
					var v1153 = v1150;
					if ((!(v1151 == 1f)) & (!(v1149 == 0f))) {
						let v1154 = min((v1150 * v1151), 0.15f);
						let v1155 = ((v1149 + v1150) - v1154);
						density_state_[v1147] = vec2u(bitcast<u32>(v1155), bitcast<u32>(v1154));
						v1152 = v1155;
						v1153 = v1154;
					}
					let v1156 = signature_[23u].z;
					let v1157 = v1156 * 4u + v35;
					compression_[v1157] = bitcast<u32>(max(((v1152 + v1153) + (-1f)), 0f));
					let v1158 = signature_[19u].x;
					let v1159 = v1158 + v35;
					let v1160 = point_[v1159];
					v1141 = v1153;
					v1142 = bitcast<f32>(v1160.z);
					v1143 = bitcast<f32>(v1160.y);
					v1144 = bitcast<f32>(v1160.x);
					v1145 = true;
				}
				v1136 = v1141;
				v1137 = v1142;
				v1138 = v1143;
				v1139 = v1144;
				v1140 = v1145;
			}
			if v1140 {
				let v1161 = signature_[24u].x;
				let v1162 = v1161 + v35;
				pressure_point_[v1162] = vec4u(bitcast<u32>(v1139), bitcast<u32>(v1138), bitcast<u32>(v1137), bitcast<u32>(v1136));
			}
		}
	}
}
