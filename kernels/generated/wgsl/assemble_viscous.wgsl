@group(0) @binding(0) var<uniform> signature_: array<vec4u, 32>;
@group(0) @binding(19) var<uniform> materials_: array<vec4u, 80>;
@group(0) @binding(25) var<storage, read> colliders_: array<vec4u>;
@group(0) @binding(29) var<storage, read> neighbors_: array<vec4u>;
@group(0) @binding(30) var<storage, read> neighbor_count_: array<u32>;
@group(0) @binding(33) var<storage, read> state_: array<vec4u>;
@group(0) @binding(34) var<storage, read> pressure_point_: array<vec4u>;
@group(0) @binding(35) var<storage, read> motion_: array<vec4u>;
@group(0) @binding(36) var<storage, read> viscous_start_: array<vec4u>;
@group(0) @binding(37) var<storage, read> nearby_: array<vec2u>;
@group(0) @binding(38) var<storage, read> contacts_: array<vec4u>;
@group(0) @binding(39) var<storage, read_write> viscous_history_: array<u32>;
@group(0) @binding(40) var<storage, read_write> viscous_rhs_: array<vec4u>;
@group(0) @binding(41) var<storage, read_write> viscous_change_: array<vec4u>;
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
		let v7 = signature_[16u].z;
		let v8 = state_[v7];
		if (v6 < v8.x) {
			let v9 = signature_[17u].x;
			let v10 = v9 + v6;
			let v11 = pressure_point_[v10];
			let v12 = bitcast<f32>(v11.x);
			let v13 = bitcast<f32>(v11.y);
			let v14 = bitcast<f32>(v11.z);
			let v15 = signature_[18u].x;
			let v16 = v15 + v6;
			let v17 = viscous_start_[v16];
			let v18 = bitcast<f32>(v17.x);
			let v19 = bitcast<f32>(v17.y);
			let v20 = bitcast<f32>(v17.z);
			let v21 = bitcast<f32>(v17.w);
			let v22 = signature_[17u].z;
			let v23 = v22 + v6;
			let v24 = motion_[v23];
			let v25 = signature_[9u].z;
			let v26 = v25 + ((v24.w >> 24u) & 15u) * 5u;
			let v27 = signature_[19u].z;
			let v28 = (signature_[19u].w != 0u);
			var v29 = 0u;
			var v30 = 0u;
			if v28 {
				let v31 = signature_[15u].z;
				let v32 = v27 + (((v31 >> 1u) + 1u) * v6);
				let v33 = v32 * 4u + v31;
				v29 = v32;
				v30 = v33 + 4u;
			}
			let v34 = signature_[15u].x;
			let v35 = v34 * 4u + v6;
			let v36 = neighbor_count_[v35];
			var v37 = 0f;
			var v38 = 0f;
			var v39 = 0f;
			if ((v36 + 1u) >= 2u) {
				let v40 = signature_[14u].z;
				let v41 = v40 + v6;
				let v42 = neighbors_[v41];
				let v43 = signature_[16u].x;
				let v44 = bitcast<f32>(signature_[0u].z);
				let v45 = (0.25f / (v44 * v44));
				let v46 = (v45 * ((bitcast<f32>(signature_[1u].x) * 6.451613f) * v45));
				var v47 = v42.w;
				var v48 = v42.z;
				var v49 = v42.y;
				var v50 = v42.x;
				var v51 = 0u;
				var v52 = 0u;
				var v53 = 0f;
				var v54 = 0f;
				var v55 = 0f;
				var v56 = f32();
				var v57 = f32();
				var v58 = f32();
				loop {
					let v59 = v47;
					let v60 = v48;
					let v61 = v49;
					let v62 = v50;
					let v63 = v51;
					let v64 = v52;
					let v65 = v53;
					let v66 = v54;
					let v67 = v55;
					let v68 = (v63 + 4u);
					let v69 = (v68 < v36);
					let v70 = (!v69);
					var v71 = v62;
					var v72 = v61;
					var v73 = v60;
					var v74 = v59;
					if v69 {
						let v75 = v41 + (((v63 >> 2u) + 1u) * v43);
						let v76 = neighbors_[v75];
						v71 = v76.x;
						v72 = v76.y;
						v73 = v76.z;
						v74 = v76.w;
					}
					let v77 = v9 + v62;
					let v78 = pressure_point_[v77];
					let v79 = (bitcast<f32>(v78.x) - v12);
					let v80 = (bitcast<f32>(v78.y) - v13);
					let v81 = (bitcast<f32>(v78.z) - v14);
					let v82 = v15 + v62;
					let v83 = viscous_start_[v82];
					let v84 = (v21 + bitcast<f32>(v83.w));
					let v85 = max((1f - ((v45 * (((v79 * v79) + (v80 * v80)) + (v81 * v81))) * 0.20661156f)), 0f);
					let v86 = (v85 * v85);
					let v87 = ((v46 * (v86 * v86)) / v84);
					let v88 = (((v79 * (bitcast<f32>(v83.x) - v18)) + (v80 * (bitcast<f32>(v83.y) - v19))) + (v81 * (bitcast<f32>(v83.z) - v20)));
					var v89 = v64;
					var v90 = v88;
					if v28 {
						let v91 = v22 + v62;
						let v92 = motion_[v91];
						let v93 = v25 + ((v92.w >> 24u) & 15u) * 5u;
						let v94 = v30 + v64;
						let v95 = viscous_history_[v94];
						let v96 = ((v88 + bitcast<f32>(v95)) * max((1f - ((bitcast<f32>(materials_[v93].y) + bitcast<f32>(materials_[v26].y)) / v84)), 0f));
						viscous_history_[v94] = bitcast<u32>(v96);
						v89 = (v64 + 1u);
						v90 = (v88 + v96);
					}
					let v97 = (v87 * v90);
					let v98 = (v65 + (v79 * v97));
					let v99 = (v66 + (v80 * v97));
					let v100 = (v67 + (v81 * v97));
					let v101 = v9 + v61;
					let v102 = pressure_point_[v101];
					let v103 = (bitcast<f32>(v102.x) - v12);
					let v104 = (bitcast<f32>(v102.y) - v13);
					let v105 = (bitcast<f32>(v102.z) - v14);
					let v106 = v15 + v61;
					let v107 = viscous_start_[v106];
					let v108 = (v21 + bitcast<f32>(v107.w));
					let v109 = max((1f - ((v45 * (((v103 * v103) + (v104 * v104)) + (v105 * v105))) * 0.20661156f)), 0f);
					let v110 = (v109 * v109);
					let v111 = ((v46 * (v110 * v110)) / v108);
					let v112 = (((v103 * (bitcast<f32>(v107.x) - v18)) + (v104 * (bitcast<f32>(v107.y) - v19))) + (v105 * (bitcast<f32>(v107.z) - v20)));
					var v113 = v89;
					var v114 = v112;
					if v28 {
						let v115 = v22 + v61;
						let v116 = motion_[v115];
						let v117 = v25 + ((v116.w >> 24u) & 15u) * 5u;
						let v118 = v30 + v89;
						let v119 = viscous_history_[v118];
						let v120 = ((v112 + bitcast<f32>(v119)) * max((1f - ((bitcast<f32>(materials_[v117].y) + bitcast<f32>(materials_[v26].y)) / v108)), 0f));
						viscous_history_[v118] = bitcast<u32>(v120);
						v113 = (v89 + 1u);
						v114 = (v112 + v120);
					}
					let v121 = (v111 * v114);
					let v122 = (v98 + (v103 * v121));
					let v123 = (v99 + (v104 * v121));
					let v124 = (v100 + (v105 * v121));
					let v125 = v9 + v60;
					let v126 = pressure_point_[v125];
					let v127 = (bitcast<f32>(v126.x) - v12);
					let v128 = (bitcast<f32>(v126.y) - v13);
					let v129 = (bitcast<f32>(v126.z) - v14);
					let v130 = v15 + v60;
					let v131 = viscous_start_[v130];
					let v132 = (v21 + bitcast<f32>(v131.w));
					let v133 = max((1f - ((v45 * (((v127 * v127) + (v128 * v128)) + (v129 * v129))) * 0.20661156f)), 0f);
					let v134 = (v133 * v133);
					let v135 = ((v46 * (v134 * v134)) / v132);
					let v136 = (((v127 * (bitcast<f32>(v131.x) - v18)) + (v128 * (bitcast<f32>(v131.y) - v19))) + (v129 * (bitcast<f32>(v131.z) - v20)));
					var v137 = v113;
					var v138 = v136;
					if v28 {
						let v139 = v22 + v60;
						let v140 = motion_[v139];
						let v141 = v25 + ((v140.w >> 24u) & 15u) * 5u;
						let v142 = v30 + v113;
						let v143 = viscous_history_[v142];
						let v144 = ((v136 + bitcast<f32>(v143)) * max((1f - ((bitcast<f32>(materials_[v141].y) + bitcast<f32>(materials_[v26].y)) / v132)), 0f));
						viscous_history_[v142] = bitcast<u32>(v144);
						v137 = (v113 + 1u);
						v138 = (v136 + v144);
					}
					let v145 = (v135 * v138);
					let v146 = (v122 + (v127 * v145));
					let v147 = (v123 + (v128 * v145));
					let v148 = (v124 + (v129 * v145));
					let v149 = v9 + v59;
					let v150 = pressure_point_[v149];
					let v151 = (bitcast<f32>(v150.x) - v12);
					let v152 = (bitcast<f32>(v150.y) - v13);
					let v153 = (bitcast<f32>(v150.z) - v14);
					let v154 = v15 + v59;
					let v155 = viscous_start_[v154];
					let v156 = (v21 + bitcast<f32>(v155.w));
					let v157 = max((1f - ((v45 * (((v151 * v151) + (v152 * v152)) + (v153 * v153))) * 0.20661156f)), 0f);
					let v158 = (v157 * v157);
					let v159 = ((v46 * (v158 * v158)) / v156);
					let v160 = (((v151 * (bitcast<f32>(v155.x) - v18)) + (v152 * (bitcast<f32>(v155.y) - v19))) + (v153 * (bitcast<f32>(v155.z) - v20)));
					var v161 = v137;
					var v162 = v160;
					if v28 {
						let v163 = v22 + v59;
						let v164 = motion_[v163];
						let v165 = v25 + ((v164.w >> 24u) & 15u) * 5u;
						let v166 = v30 + v137;
						let v167 = viscous_history_[v166];
						let v168 = ((v160 + bitcast<f32>(v167)) * max((1f - ((bitcast<f32>(materials_[v165].y) + bitcast<f32>(materials_[v26].y)) / v156)), 0f));
						viscous_history_[v166] = bitcast<u32>(v168);
						v161 = (v137 + 1u);
						v162 = (v160 + v168);
					}
					let v169 = (v159 * v162);
					let v170 = (v146 + (v151 * v169));
					let v171 = (v147 + (v152 * v169));
					let v172 = (v148 + (v153 * v169));
					if v70 {
						v56 = v170;
						v57 = v171;
						v58 = v172;
						break;
					}
					else {
						v47 = v74;
						v48 = v73;
						v49 = v72;
						v50 = v71;
						v51 = v68;
						v52 = v161;
						v53 = v170;
						v54 = v171;
						v55 = v172;
						continue;
					}
				}
				v37 = v56;
				v38 = v57;
				v39 = v58;
			}
			var v173 = 0f;
			var v174 = 0f;
			var v175 = 0f;
			var v176 = 0f;
			if (materials_[v26 + 4u].x == 0u) {
				let v177 = bitcast<f32>(signature_[0u].z);
				let v178 = (v177 * 3.2f);
				var v179 = 0f;
				var v180 = 0f;
				var v181 = 0f;
				var v182 = 0f;
				var v183 = 0f;
				var v184 = 0f;
				var v185 = 0f;
				var v186 = 0f;
				var v187 = 0f;
				var v188 = 0f;
				var v189 = 0f;
				var v190 = 0f;
				var v191 = 0u;
				if (signature_[8u].x != 0u) {
					let v192 = (bitcast<f32>(signature_[1u].y) + bitcast<f32>(signature_[1u].x));
					let v193 = bitcast<f32>(signature_[6u].x);
					let v194 = bitcast<f32>(signature_[6u].y);
					let v195 = bitcast<f32>(signature_[6u].z);
					let v196 = (((v193 * v193) + (v194 * v194)) + (v195 * v195));
					var v197 = f32();
					var v198 = f32();
					var v199 = f32();
					var v200 = f32();
					var v201 = f32();
					var v202 = f32();
					var v203 = f32();
					var v204 = f32();
					var v205 = f32();
					var v206 = true;
					if (!((abs(v192) * v196) < 1e-20f)) {
						let v207 = sqrt(v196);
						let v208 = (v207 * (-v192));
						let v209 = (1f / v207);
						let v210 = (v193 * v209);
						let v211 = (v194 * v209);
						let v212 = (v195 * v209);
						let v213 = (abs(v208) < 0.03f);
						var v214 = f32();
						var v215 = true;
						if (!v213) {
							v214 = sin(v208);
							v215 = false;
						}
						var v216 = v214;
						if v215 {
							v216 = (v208 * (1f - ((v208 * v208) / 6f)));
						}
						let v217 = select((1f - cos(v208)), (v208 * (v216 * 0.5f)), v213);
						let v218 = bitcast<f32>(signature_[2u].y);
						let v219 = bitcast<f32>(signature_[2u].z);
						let v220 = bitcast<f32>(signature_[2u].w);
						let v221 = ((v211 * v220) - (v212 * v219));
						let v222 = ((v212 * v218) - (v210 * v220));
						let v223 = ((v210 * v219) - (v211 * v218));
						let v224 = bitcast<f32>(signature_[3u].x);
						let v225 = bitcast<f32>(signature_[3u].y);
						let v226 = bitcast<f32>(signature_[3u].z);
						let v227 = ((v211 * v226) - (v212 * v225));
						let v228 = ((v212 * v224) - (v210 * v226));
						let v229 = ((v210 * v225) - (v211 * v224));
						let v230 = bitcast<f32>(signature_[3u].w);
						let v231 = bitcast<f32>(signature_[4u].x);
						let v232 = bitcast<f32>(signature_[4u].y);
						let v233 = ((v211 * v232) - (v212 * v231));
						let v234 = ((v212 * v230) - (v210 * v232));
						let v235 = ((v210 * v231) - (v211 * v230));
						v197 = ((v232 + (v216 * v235)) + (v217 * ((v210 * v234) - (v211 * v233))));
						v198 = ((v231 + (v216 * v234)) + (v217 * ((v212 * v233) - (v210 * v235))));
						v199 = ((v230 + (v216 * v233)) + (v217 * ((v211 * v235) - (v212 * v234))));
						v200 = ((v226 + (v216 * v229)) + (v217 * ((v210 * v228) - (v211 * v227))));
						v201 = ((v225 + (v216 * v228)) + (v217 * ((v212 * v227) - (v210 * v229))));
						v202 = ((v224 + (v216 * v227)) + (v217 * ((v211 * v229) - (v212 * v228))));
						v203 = ((v218 + (v216 * v221)) + (v217 * ((v211 * v223) - (v212 * v222))));
						v204 = ((v219 + (v216 * v222)) + (v217 * ((v212 * v221) - (v210 * v223))));
						v205 = ((v220 + (v216 * v223)) + (v217 * ((v210 * v222) - (v211 * v221))));
						v206 = false;
					}
					var v236 = v205;
					var v237 = v204;
					var v238 = v203;
					var v239 = v202;
					var v240 = v201;
					var v241 = v200;
					var v242 = v199;
					var v243 = v198;
					var v244 = v197;
					if v206 {
						v236 = bitcast<f32>(signature_[2u].w);
						v237 = bitcast<f32>(signature_[2u].z);
						v238 = bitcast<f32>(signature_[2u].y);
						v239 = bitcast<f32>(signature_[3u].x);
						v240 = bitcast<f32>(signature_[3u].y);
						v241 = bitcast<f32>(signature_[3u].z);
						v242 = bitcast<f32>(signature_[3u].w);
						v243 = bitcast<f32>(signature_[4u].x);
						v244 = bitcast<f32>(signature_[4u].y);
					}
					let v245 = (v12 - (bitcast<f32>(signature_[4u].z) - (v192 * bitcast<f32>(signature_[5u].y))));
					let v246 = (v13 - (bitcast<f32>(signature_[4u].w) - (v192 * bitcast<f32>(signature_[5u].z))));
					let v247 = (v14 - (bitcast<f32>(signature_[5u].x) - (v192 * bitcast<f32>(signature_[5u].w))));
					let v248 = (((v238 * v245) + (v237 * v246)) + (v236 * v247));
					let v249 = (((v239 * v245) + (v240 * v246)) + (v241 * v247));
					let v250 = (((v242 * v245) + (v243 * v246)) + (v244 * v247));
					let v251 = (bitcast<f32>(signature_[6u].w) - v178);
					let v252 = (bitcast<f32>(signature_[7u].x) - v178);
					let v253 = (bitcast<f32>(signature_[7u].y) - v178);
					let v254 = ((((select(0u, 2u, (v249 > v252)) | u32((v249 < (-v252)))) << 2u) | (select(0u, 2u, (v248 > v251)) | u32((v248 < (-v251))))) | ((select(0u, 2u, (v250 > v253)) | u32((v250 < (-v253)))) << 4u));
					v179 = v238;
					v180 = v237;
					v181 = v236;
					v182 = v239;
					v183 = v240;
					v184 = v241;
					v185 = v242;
					v186 = v243;
					v187 = v244;
					v188 = v248;
					v189 = v249;
					v190 = v250;
					v191 = v254;
				}
				let v255 = signature_[18u].z;
				var v256 = 0u;
				var v257 = 0u;
				var v258 = 0u;
				if (signature_[18u].w != 0u) {
					let v259 = v255 * 2u + v6;
					let v260 = signature_[19u].x;
					let v261 = v260 + v6 * 2u;
					let v262 = nearby_[v259];
					v256 = v262.x;
					v257 = signature_[16u].x;
					v258 = v261;
				}
				var v263 = 0f;
				var v264 = 0f;
				var v265 = 0f;
				var v266 = 0f;
				if ((v256 | v191) != 0u) {
					var v267 = 0u;
					if (v191 != 0u) {
						let v268 = bitcast<f32>(signature_[6u].w);
						let v269 = bitcast<f32>(signature_[7u].x);
						let v270 = bitcast<f32>(signature_[7u].y);
						var v271 = v191;
						var v272 = 0u;
						var v273 = u32();
						loop {
							let v274 = v271;
							let v275 = v272;
							let v276 = countTrailingZeros(v274);
							let v277 = select(0f, 1f, (v276 < 2u));
							let v278 = select(0f, 1f, ((v276 & 30u) == 2u));
							let v279 = select(0f, 1f, (v276 > 3u));
							let v280 = ((v276 & 1u) == 0u);
							let v281 = select((-v279), v279, v280);
							let v282 = select((-v278), v278, v280);
							let v283 = select((-v277), v277, v280);
							let v284 = (((v270 * v279) + ((v268 * v277) + (v269 * v278))) + ((v190 * v281) + ((v188 * v283) + (v189 * v282))));
							let v285 = ((v185 * v281) + ((v179 * v283) + (v182 * v282)));
							let v286 = ((v186 * v281) + ((v180 * v283) + (v183 * v282)));
							let v287 = ((v187 * v281) + ((v181 * v283) + (v184 * v282)));
							var v288 = 0u;
							if (v275 != 0u) {
								var v289 = v275;
								var v290 = u32();
								loop {
									let v291 = v289;
									let v292 = (v291 + 4294967295u);
									let v293 = v292 * 2u;
									let v294 = stack[v293 * 4u + 4u];
									var v295 = v291;
									var v296 = true;
									if (bitcast<f32>(v294) > v284) {
										if (v291 < 5u) {
											let v297 = v291 * 2u;
											let v298 = stack[v293 * 4u + 1u];
											let v299 = stack[v293 * 4u + 2u];
											let v300 = stack[v293 * 4u + 3u];
											let v301 = stack[v293 * 4u + 4u];
											let v302 = stack[v293 * 4u + 5u];
											let v303 = stack[v293 * 4u + 6u];
											let v304 = stack[v293 * 4u + 7u];
											let v305 = stack[v293 * 4u + 8u];
											stack[v297 * 4u + 1u] = v298;
											stack[v297 * 4u + 2u] = v299;
											stack[v297 * 4u + 3u] = v300;
											stack[v297 * 4u + 4u] = v301;
											stack[v297 * 4u + 5u] = v302;
											stack[v297 * 4u + 6u] = v303;
											stack[v297 * 4u + 7u] = v304;
											stack[v297 * 4u + 8u] = v305;
										}
										v295 = 0u;
										v296 = (v292 == 0u);
									}
									if v296 {
										v290 = v295;
										break;
									}
									else {
										v289 = v292;
										continue;
									}
								}
								v288 = v290;
							}
							if (v288 < 5u) {
								let v306 = v288 * 2u;
								stack[v306 * 4u + 1u] = bitcast<u32>(v285);
								stack[v306 * 4u + 2u] = bitcast<u32>(v286);
								stack[v306 * 4u + 3u] = bitcast<u32>(v287);
								stack[v306 * 4u + 4u] = bitcast<u32>(v284);
								stack[v306 * 4u + 5u] = 1065353216u;
								stack[v306 * 4u + 6u] = 4294967295u;
								let v307 = stack[v306 * 4u + 7u];
								stack[v306 * 4u + 7u] = ((v307 & ~(255u << 0u)) | (u32(0u) << 0u));
								let v308 = stack[v306 * 4u + 7u];
								stack[v306 * 4u + 7u] = ((v308 & ~(255u << 8u)) | (u32(0u) << 8u));
								stack[v306 * 4u + 8u] = 2137108966u;
							}
							let v309 = (min(v275, 4u) + 1u);
							let v310 = ((v274 + 4294967295u) & v274);
							if (v310 == 0u) {
								v273 = v309;
								break;
							}
							else {
								v271 = v310;
								v272 = v309;
								continue;
							}
						}
						v267 = v273;
					}
					var v311 = v267;
					if (v256 != 0u) {
						let v312 = (v256 != 1u);
						let v313 = signature_[12u].z;
						var v314 = 0u;
						var v315 = v267;
						var v316 = u32();
						loop {
							let v317 = v314;
							let v318 = v315;
							let v319 = v258 + (v317 * v257) * 2u;
							let v320 = contacts_[v319];
							let v321 = bitcast<f32>(v320.x);
							let v322 = bitcast<f32>(v320.y);
							let v323 = bitcast<f32>(v320.z);
							let v324 = bitcast<f32>(v320.w);
							let v325 = contacts_[v319 + 1u];
							let v326 = bitcast<f32>(v325.x);
							let v327 = bitcast<f32>(v325.y);
							let v328 = bitcast<f32>(v325.z);
							var v329 = 0f;
							if v312 {
								let v330 = v313 + v325.w * 25u;
								let v331 = colliders_[v330 + 24u];
								v329 = ((bitcast<f32>(v331.y) + bitcast<f32>(v331.z)) + bitcast<f32>(v331.w));
							}
							let v332 = (((v326 * v326) + (v327 * v327)) + (v328 * v328));
							let v333 = (((v321 * v326) + (v322 * v327)) + (v323 * v328));
							let v334 = select(3e+38f, v329, (v329 > 0f));
							let v335 = u32((v332 > 0f));
							let v336 = u32(((v333 < 0f) & ((v333 * v333) > (v332 * 0.85f))));
							var v337 = 0u;
							if (v318 != 0u) {
								var v338 = v318;
								var v339 = u32();
								loop {
									let v340 = v338;
									let v341 = (v340 + 4294967295u);
									let v342 = v341 * 2u;
									let v343 = stack[v342 * 4u + 4u];
									var v344 = v340;
									var v345 = true;
									if (bitcast<f32>(v343) > v324) {
										if (v340 < 5u) {
											let v346 = v340 * 2u;
											let v347 = stack[v342 * 4u + 1u];
											let v348 = stack[v342 * 4u + 2u];
											let v349 = stack[v342 * 4u + 3u];
											let v350 = stack[v342 * 4u + 4u];
											let v351 = stack[v342 * 4u + 5u];
											let v352 = stack[v342 * 4u + 6u];
											let v353 = stack[v342 * 4u + 7u];
											let v354 = stack[v342 * 4u + 8u];
											stack[v346 * 4u + 1u] = v347;
											stack[v346 * 4u + 2u] = v348;
											stack[v346 * 4u + 3u] = v349;
											stack[v346 * 4u + 4u] = v350;
											stack[v346 * 4u + 5u] = v351;
											stack[v346 * 4u + 6u] = v352;
											stack[v346 * 4u + 7u] = v353;
											stack[v346 * 4u + 8u] = v354;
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
								stack[v355 * 4u + 1u] = bitcast<u32>(v321);
								stack[v355 * 4u + 2u] = bitcast<u32>(v322);
								stack[v355 * 4u + 3u] = bitcast<u32>(v323);
								stack[v355 * 4u + 4u] = bitcast<u32>(v324);
								stack[v355 * 4u + 5u] = 1065353216u;
								stack[v355 * 4u + 6u] = v325.w;
								let v356 = stack[v355 * 4u + 7u];
								stack[v355 * 4u + 7u] = ((v356 & ~(255u << 0u)) | (u32(v335) << 0u));
								let v357 = stack[v355 * 4u + 7u];
								stack[v355 * 4u + 7u] = ((v357 & ~(255u << 8u)) | (u32(v336) << 8u));
								stack[v355 * 4u + 8u] = bitcast<u32>(v334);
							}
							let v358 = (min(v318, 4u) + 1u);
							let v359 = (v317 + 1u);
							if (v359 == v256) {
								v316 = v358;
								break;
							}
							else {
								v314 = v359;
								v315 = v358;
								continue;
							}
						}
						v311 = v316;
					}
					let v360 = (v311 > 1u);
					if ((v256 != 0u) & v360) {
						var v361 = 0u;
						loop {
							let v362 = v361;
							let v363 = v362 * 2u;
							let v364 = stack[v363 * 4u + 4u];
							stack[v362 * 4u + 41u] = bitcast<u32>(bitcast<f32>(v364));
							let v365 = stack[v363 * 4u + 1u];
							let v366 = stack[v363 * 4u + 2u];
							let v367 = stack[v363 * 4u + 3u];
							stack[v362 * 4u + 42u] = v365;
							stack[v362 * 4u + 43u] = v366;
							stack[v362 * 4u + 44u] = v367;
							let v368 = (v362 + 1u);
							if (v368 == v311) {
								break;
							}
							else {
								v361 = v368;
								continue;
							}
						}
						let v369 = stack[41u];
						let v370 = bitcast<f32>(v369);
						var v371 = 0u;
						loop {
							let v372 = v371;
							let v373 = stack[v372 * 4u + 41u];
							let v374 = stack[v372 * 4u + 42u];
							let v375 = bitcast<f32>(v374);
							let v376 = stack[v372 * 4u + 43u];
							let v377 = bitcast<f32>(v376);
							let v378 = stack[v372 * 4u + 44u];
							let v379 = bitcast<f32>(v378);
							var v380 = v379;
							var v381 = v377;
							var v382 = v375;
							var v383 = bitcast<f32>(v373);
							var v384 = 0u;
							var v385 = f32();
							var v386 = f32();
							var v387 = f32();
							var v388 = f32();
							loop {
								let v389 = v380;
								let v390 = v381;
								let v391 = v382;
								let v392 = v383;
								let v393 = v384;
								let v394 = stack[v393 * 4u + 42u];
								let v395 = bitcast<f32>(v394);
								let v396 = stack[v393 * 4u + 43u];
								let v397 = bitcast<f32>(v396);
								let v398 = stack[v393 * 4u + 44u];
								let v399 = bitcast<f32>(v398);
								let v400 = min(max((((((v375 * v395) + (v377 * v397)) + (v379 * v399)) + (-0.42f)) * 16.666666f), 0f), 1f);
								var v401 = v392;
								var v402 = v391;
								var v403 = v390;
								var v404 = v389;
								if (!((v393 == v372) | (v400 == 0f))) {
									let v405 = stack[v393 * 4u + 41u];
									let v406 = bitcast<f32>(v405);
									let v407 = (max((v370 * (1f - (((v391 * v395) + (v390 * v397)) + (v389 * v399)))), 0f) + 1e-09f);
									let v408 = min(max(((((v392 - v406) * 0.5f) / v407) + 0.5f), 0f), 1f);
									let v409 = (v400 * v408);
									let v410 = (v391 + ((v395 - v391) * v409));
									let v411 = (v390 + ((v397 - v390) * v409));
									let v412 = (v389 + ((v399 - v389) * v409));
									let v413 = inverseSqrt((((v412 * v412) + ((v410 * v410) + (v411 * v411))) + 1e-30f));
									v401 = (v392 + (v409 * ((v406 - v392) - (v407 * (1f - v408)))));
									v402 = (v413 * v410);
									v403 = (v413 * v411);
									v404 = (v413 * v412);
								}
								let v414 = (v393 + 1u);
								if (v414 == v311) {
									v385 = v401;
									v386 = v402;
									v387 = v403;
									v388 = v404;
									break;
								}
								else {
									v380 = v404;
									v381 = v403;
									v382 = v402;
									v383 = v401;
									v384 = v414;
									continue;
								}
							}
							let v415 = v372 * 2u;
							stack[v415 * 4u + 4u] = bitcast<u32>(v385);
							stack[v415 * 4u + 1u] = bitcast<u32>(v386);
							stack[v415 * 4u + 2u] = bitcast<u32>(v387);
							stack[v415 * 4u + 3u] = bitcast<u32>(v388);
							let v416 = (v372 + 1u);
							if (v416 == v311) {
								break;
							}
							else {
								v371 = v416;
								continue;
							}
						}
					}
					if v360 {
						var v417 = 1u;
						loop {
							let v418 = v417;
							let v419 = v418 * 2u;
							let v420 = stack[v419 * 4u + 5u];
							let v421 = stack[v419 * 4u + 1u];
							let v422 = bitcast<f32>(v421);
							let v423 = stack[v419 * 4u + 2u];
							let v424 = bitcast<f32>(v423);
							let v425 = stack[v419 * 4u + 3u];
							let v426 = bitcast<f32>(v425);
							var v427 = bitcast<f32>(v420);
							var v428 = 0u;
							var v429 = f32();
							loop {
								let v430 = v427;
								let v431 = v428;
								let v432 = v431 * 2u;
								let v433 = stack[v432 * 4u + 1u];
								let v434 = stack[v432 * 4u + 2u];
								let v435 = stack[v432 * 4u + 3u];
								let v436 = (v430 * (1f - min(max((((((v422 * bitcast<f32>(v433)) + (v424 * bitcast<f32>(v434))) + (v426 * bitcast<f32>(v435))) + (-0.42f)) * 16.666666f), 0f), 1f)));
								let v437 = (v431 + 1u);
								if (v437 == v418) {
									v429 = v436;
									break;
								}
								else {
									v427 = v436;
									v428 = v437;
									continue;
								}
							}
							stack[v419 * 4u + 5u] = bitcast<u32>(v429);
							let v438 = (v418 + 1u);
							if (v438 == v311) {
								break;
							}
							else {
								v417 = v438;
								continue;
							}
						}
					}
					var v439 = 0f;
					var v440 = 0f;
					var v441 = 0f;
					var v442 = 0f;
					if (v311 != 0u) {
						let v443 = (bitcast<f32>(materials_[v26].y) < (v21 * 0.5f));
						let v444 = (1f / (v177 * (v21 * bitcast<f32>(materials_[v26 + 1u].x))));
						let v445 = bitcast<f32>(signature_[1u].x);
						let v446 = (v177 * 2f);
						let v447 = signature_[12u].z;
						let v448 = bitcast<f32>(signature_[5u].y);
						let v449 = bitcast<f32>(signature_[5u].z);
						let v450 = bitcast<f32>(signature_[5u].w);
						let v451 = (v445 + bitcast<f32>(signature_[1u].y));
						let v452 = ((v12 - bitcast<f32>(signature_[4u].z)) + (v448 * v451));
						let v453 = ((v13 - bitcast<f32>(signature_[4u].w)) + (v449 * v451));
						let v454 = ((v14 - bitcast<f32>(signature_[5u].x)) + (v450 * v451));
						let v455 = bitcast<f32>(signature_[6u].x);
						let v456 = bitcast<f32>(signature_[6u].y);
						let v457 = bitcast<f32>(signature_[6u].z);
						let v458 = (v448 + ((v456 * v454) - (v453 * v457)));
						let v459 = (v449 + ((v452 * v457) - (v455 * v454)));
						let v460 = (v450 + ((v455 * v453) - (v456 * v452)));
						var v461 = 0u;
						var v462 = 0f;
						var v463 = 0f;
						var v464 = 0f;
						var v465 = 0f;
						var v466 = f32();
						var v467 = f32();
						var v468 = f32();
						var v469 = f32();
						loop {
							let v470 = v461;
							let v471 = v462;
							let v472 = v463;
							let v473 = v464;
							let v474 = v465;
							let v475 = v470 * 2u;
							let v476 = stack[v475 * 4u + 4u];
							let v477 = bitcast<f32>(v476);
							let v478 = stack[v475 * 4u + 5u];
							let v479 = bitcast<f32>(v478);
							let v480 = stack[v475 * 4u + 6u];
							var v481 = 1f;
							if v443 {
								v481 = min(max((1.5f - (((v477 / v177) + (-1f)) * 5f)), 0f), 1f);
							}
							let v482 = (((v445 * (v444 * (v479 * min(max(((1.25f - ((v477 * 0.5f) / v177)) * 1.3333334f), 0f), 1f)))) / v446) * v481);
							var v483 = v474;
							var v484 = v473;
							var v485 = v472;
							var v486 = v471;
							if (v482 > 0f) {
								let v487 = (v480 == 4294967295u);
								let v488 = (!v487);
								var v489 = v487;
								if v488 {
									let v490 = v447 + v480 * 25u;
									let v491 = colliders_[v490 + 22u];
									v489 = (bitcast<f32>(v491.x) < 0f);
								}
								var v492 = v471;
								var v493 = v472;
								var v494 = v473;
								var v495 = v474;
								if v489 {
									let v496 = (v471 + v482);
									var v497 = v458;
									var v498 = v459;
									var v499 = v460;
									if v488 {
										let v500 = v447 + v480 * 25u;
										let v501 = colliders_[v500 + 20u];
										let v502 = colliders_[v500 + 21u];
										let v503 = bitcast<f32>(v502.y);
										let v504 = bitcast<f32>(v502.z);
										let v505 = bitcast<f32>(v502.w);
										let v506 = colliders_[v500 + 19u];
										let v507 = (v12 - bitcast<f32>(v506.w));
										let v508 = (v13 - bitcast<f32>(v501.x));
										let v509 = (v14 - bitcast<f32>(v501.y));
										v497 = (bitcast<f32>(v501.z) + ((v504 * v509) - (v505 * v508)));
										v498 = (bitcast<f32>(v501.w) + ((v505 * v507) - (v503 * v509)));
										v499 = (bitcast<f32>(v502.x) + ((v503 * v508) - (v504 * v507)));
									}
									v492 = v496;
									v493 = (v472 + (v482 * (v18 - v497)));
									v494 = (v473 + (v482 * (v19 - v498)));
									v495 = (v474 + (v482 * (v20 - v499)));
								}
								v483 = v495;
								v484 = v494;
								v485 = v493;
								v486 = v492;
							}
							let v510 = (v470 + 1u);
							if (v510 == v311) {
								v466 = v483;
								v467 = v484;
								v468 = v485;
								v469 = v486;
								break;
							}
							else {
								v461 = v510;
								v462 = v486;
								v463 = v485;
								v464 = v484;
								v465 = v483;
								continue;
							}
						}
						v439 = v469;
						v440 = v468;
						v441 = v467;
						v442 = v466;
					}
					v263 = v439;
					v264 = v440;
					v265 = v441;
					v266 = v442;
				}
				v173 = v263;
				v174 = v264;
				v175 = v265;
				v176 = v266;
			}
			var v511 = v174;
			var v512 = v175;
			var v513 = v176;
			if v28 {
				var v514 = 0f;
				if (v173 > 0f) {
					v514 = max((1f - (bitcast<f32>(materials_[v26].y) / v21)), 0f);
				}
				let v515 = viscous_history_[v29 * 4u];
				let v516 = viscous_history_[v29 * 4u + 1u];
				let v517 = viscous_history_[v29 * 4u + 2u];
				let v518 = (1f / (v173 + 1e-20f));
				let v519 = (v514 * ((v174 * v518) + bitcast<f32>(v515)));
				let v520 = (v514 * ((v175 * v518) + bitcast<f32>(v516)));
				let v521 = (v514 * ((v176 * v518) + bitcast<f32>(v517)));
				viscous_history_[v29 * 4u] = bitcast<u32>(v519);
				viscous_history_[v29 * 4u + 1u] = bitcast<u32>(v520);
				viscous_history_[v29 * 4u + 2u] = bitcast<u32>(v521);
				v511 = (v174 + (v173 * v519));
				v512 = (v175 + (v173 * v520));
				v513 = (v176 + (v173 * v521));
			}
			let v522 = motion_[v23];
			let v523 = (1f / bitcast<f32>(materials_[v26 + 1u].x));
			let v524 = (((bitcast<f32>(v522.x) - v18) + (v37 * v523)) - v511);
			let v525 = (((bitcast<f32>(v522.y) - v19) + (v38 * v523)) - v512);
			let v526 = (((bitcast<f32>(v522.z) - v20) + (v39 * v523)) - v513);
			let v527 = signature_[20u].x;
			let v528 = v527 + v6;
			let v529 = signature_[20u].z;
			let v530 = v529 + v6;
			viscous_rhs_[v528] = vec4u(bitcast<u32>(v524), bitcast<u32>(v525), bitcast<u32>(v526), bitcast<u32>(v173));
			viscous_change_[v530] = vec4u(bitcast<u32>(v524), bitcast<u32>(v525), bitcast<u32>(v526), bitcast<u32>(v21));
		}
	}
}
